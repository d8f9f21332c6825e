"""Runs before the game on Windows. Under Wine 8, Qt aborts as it asks for the desktop's colours."""

import ctypes
import sys

if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
    if "--multiprocessing-fork" not in sys.argv:  # a worker process has no use for Qt
        from PySide6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)
