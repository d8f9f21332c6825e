; Installs for one user, so it needs no administrator. windows.py defines the names in capitals.
; Games and settings are in $LOCALAPPDATA\minesweeper-qt, which nothing here touches.

Unicode true
; A 64-bit installer also runs under a Wine that has no 32-bit half. Not every NSIS can make one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define Name "Minesweeper Qt"
!define Game "$INSTDIR\minesweeper-qt.exe"
!define Console "$INSTDIR\minesweeper-qt-cli.exe"
!define SaveClass "MinesweeperQt.Save"
!define Classes "Software\Classes"
!define Entry "Software\Microsoft\Windows\CurrentVersion\Uninstall\minesweeper-qt"
!define AssociationsChanged "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

Name "${Name}"
BrandingText "${Name} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${Name}"
InstallDirRegKey HKCU "${Entry}" InstallLocation

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${Name}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${Name} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "© ${AUTHORS}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${Game}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString SaveName ${LANG_ENGLISH} "${Name} save"
LangString SaveName ${LANG_SIMPCHINESE} "${Name} 存档"
LangString Running ${LANG_ENGLISH} "${Name} is running. Close it, and then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "${Name} 正在运行。请先将其关闭，然后选择“重试”。"
LangString TooOld ${LANG_ENGLISH} "${Name} needs 64-bit Windows 10 or newer."
LangString TooOld ${LANG_SIMPCHINESE} "${Name} 需要 64 位 Windows 10 或更高版本。"
LangString Taken ${LANG_ENGLISH} "That folder holds another program. Please choose a different one."
LangString Taken ${LANG_SIMPCHINESE} "该文件夹中已有其他程序，请另选一个。"

; Remove only what was installed, since the player may keep other files in the same folder.
!macro RemoveProgram
    ${Do}
        ClearErrors
        Delete "${Game}"
        Delete "${Console}"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ; Other frozen Python programs have a folder of that name too.
    ${If} ${FileExists} "$INSTDIR\_internal\*"
    ${AndIfNot} ${FileExists} "$INSTDIR\_internal\minesweeper_qt\*"
        MessageBox MB_ICONSTOP "$(Taken)" /SD IDOK
        Abort
    ${EndIf}
    !insertmacro RemoveProgram
    CreateDirectory "$INSTDIR\_internal\minesweeper_qt" ; first, so that an interrupted install is known as ours
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${Name}.lnk" "${Game}"

    WriteRegStr HKCU "${Classes}\.msqt" "" "${SaveClass}"
    WriteRegStr HKCU "${Classes}\${SaveClass}" "" "$(SaveName)"
    WriteRegStr HKCU "${Classes}\${SaveClass}\DefaultIcon" "" '"${Game}",0'
    WriteRegStr HKCU "${Classes}\${SaveClass}\shell\open\command" "" '"${Game}" "%1"'
    System::Call "${AssociationsChanged}"

    WriteRegStr HKCU "${Entry}" DisplayName "${Name}"
    WriteRegStr HKCU "${Entry}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${Entry}" DisplayIcon "${Game}"
    WriteRegStr HKCU "${Entry}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${Entry}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${Entry}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${Entry}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${Entry}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${Entry}" NoModify 1
    WriteRegDWORD HKCU "${Entry}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\${Name}.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ReadRegStr $0 HKCU "${Classes}\.msqt" ""
    ${If} $0 == "${SaveClass}"
        DeleteRegKey HKCU "${Classes}\.msqt"
    ${EndIf}
    DeleteRegKey HKCU "${Classes}\${SaveClass}"
    DeleteRegKey HKCU "${Entry}"
    System::Call "${AssociationsChanged}"
SectionEnd
