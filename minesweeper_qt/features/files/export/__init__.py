"""Copy Board and Export."""
