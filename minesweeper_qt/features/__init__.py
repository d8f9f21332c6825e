"""One folder a feature, loaded on first use from the table in `app.py`. None imports another."""
