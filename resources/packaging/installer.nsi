; The Windows installer: for one user, with no administrator. installer.py defines the names in capitals, and runs it.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
Name "Separatrix"
OutFile "${INSTALLER}"
BrandingText "Separatrix ${VERSION}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Separatrix"
!define EXTENSION "Software\Classes\.separatrix"
!define TYPE "Separatrix.Experiment"
!define WINDOW "$INSTDIR\separatrix-window.exe"
InstallDir "$LOCALAPPDATA\Programs\Separatrix"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include user_path.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Experiment ${LANG_ENGLISH} "Separatrix experiment"
LangString Experiment ${LANG_SIMPCHINESE} "Separatrix 实验"
LangString InUse ${LANG_ENGLISH} "Separatrix is running, or its folder is read-only. Close it, and try again."
LangString InUse ${LANG_SIMPCHINESE} "Separatrix 正在运行，或其文件夹为只读。请关闭它后重试。"

; A running program cannot be opened for writing.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $1 "${program}" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(InUse) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    ; An earlier version goes first, since only its own uninstaller knows its files.
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        !insertmacro RequireClosed "$0\separatrix-window.exe"
        !insertmacro RequireClosed "$0\separatrix.exe"
        ExecWait '"$0\uninstall.exe" /S _?=$0'
        Delete "$0\uninstall.exe"
        RMDir $0
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${APP}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS ; where the shortcut starts
    CreateShortcut "$SMPROGRAMS\Separatrix.lnk" "${WINDOW}"

    WriteRegStr HKCU "${KEY}" DisplayName "Separatrix"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1

    WriteRegStr HKCU "${EXTENSION}" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" $(Experiment)
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
    ${NotifyShell_AssocChanged}
    !insertmacro EditUserPath AddFolder
SectionEnd

Section Uninstall
    !insertmacro RequireClosed "${WINDOW}"
    !insertmacro RequireClosed "$INSTDIR\separatrix.exe"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Separatrix.lnk"

    DeleteRegKey HKCU "${KEY}"
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    ReadRegStr $0 HKCU "${EXTENSION}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "${EXTENSION}" ""
        DeleteRegKey /ifempty HKCU "${EXTENSION}"
    ${EndIf}
    ${NotifyShell_AssocChanged}
    !insertmacro EditUserPath RemoveFolder
SectionEnd
