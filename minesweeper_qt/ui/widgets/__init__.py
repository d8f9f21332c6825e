"""The toolbox: small widgets, layouts and dialogs. Small boards are in `board.painting.miniature`."""
