"""File formats, one module each: bytes in, values out. Nothing here is public."""

__all__: list[str] = []
