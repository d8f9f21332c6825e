"""The macOS bundle's description, and the disk image that holds it."""

import platform
import subprocess
from pathlib import Path

from project import APP_ID, AUTHORS, BUILD, DIST, NAME, PROGRAM, SAVE_TYPE, VERSION, empty_folder
from translations import languages

_SAVE_ID = f"{APP_ID.replace('_', '-')}.save"

INFO_PLIST = {
    "CFBundleExecutable": PROGRAM,
    "CFBundleVersion": VERSION,
    # Without these, the system's own menus and dialogs stay in English.
    "CFBundleLocalizations": [code.replace("_", "-") for code in languages()],
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "14.0",  # that of the pinned Qt
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": f"© {AUTHORS}",
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} save",
            "CFBundleTypeIconFile": "app.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_ID],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_ID,
            "UTTypeDescription": f"{NAME} save",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["msqt"], "public.mime-type": SAVE_TYPE},
        }
    ],
}


def disk_image(app: Path) -> Path:
    """Put the bundle beside a link to Applications, to be dragged there."""
    contents = empty_folder(BUILD / "dmg")
    subprocess.run(["ditto", app, contents / app.name], check=True)  # it keeps links and signatures
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
    options = "-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", contents, image], check=True)
    return image
