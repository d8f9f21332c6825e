"""The review beside a replay."""
