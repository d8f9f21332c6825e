"""The toolbox: small widgets, layouts and dialogs that any feature may use."""
