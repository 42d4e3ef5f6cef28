; Adding $INSTDIR to the user's PATH, and removing it. NSIS's own strings end at 1,024 characters, and would cut a long
; PATH short, so it is edited in a buffer.

!include WinCore.nsh
!include WinMessages.nsh

!define NOT_FOUND 2
!define EXPANDABLE_TEXT 2
!define PATH_BYTES 1000000 ; a PATH that does not fit is left alone

; The buffer $1 holds ";PATH;", so that each folder is between two semicolons. $4 is where ours is, or 0.
!macro AddFolder
    ${If} $4 == 0
        StrCpy $7 "$INSTDIR;"
        System::Call 'kernel32::lstrcatW(p r1, w r7)'
    ${EndIf}
!macroend

!macro RemoveFolder
    ${If} $4 != 0
        IntPtrOp $5 $4 + 2
        System::Call 'shlwapi::StrChrW(p r5, i 59) p .r5' ; the next semicolon
        System::Call 'kernel32::lstrlenW(p r5) i .r6'
        IntOp $6 $6 * 2
        IntOp $6 $6 + 2
        System::Call 'kernel32::RtlMoveMemory(p r4, p r5, p r6)'
    ${EndIf}
!macroend

!macro EditUserPath edit
    System::Alloc 1004096 ; zeroed, with room for one more folder
    Pop $1
    IntPtrOp $2 $1 + 2
    System::Call 'kernel32::lstrcatW(p r1, w ";")'
    ; 0x10000006: text of either kind, with its %NAMES% as they are
    System::Call 'advapi32::RegGetValueW(p ${HKEY_CURRENT_USER}, w "Environment", w "Path", i 0x10000006, *i .r3, p r2, *i ${PATH_BYTES}) i .r0'
    ${If} $0 = ${NOT_FOUND}
        StrCpy $0 0
        StrCpy $3 ${EXPANDABLE_TEXT}
    ${EndIf}
    ${If} $0 = 0
        System::Call 'kernel32::lstrlenW(p r2) i .r6'
        ${If} $6 > 0
            System::Call 'kernel32::lstrcatW(p r1, w ";")'
        ${EndIf}
        StrCpy $7 ";$INSTDIR;"
        System::Call 'shlwapi::StrStrIW(p r1, w r7) p .r4'
        !insertmacro ${edit}
        System::Call 'kernel32::lstrlenW(p r2) i .r6'
        ${If} $6 = 0
            DeleteRegValue HKCU Environment Path
        ${Else}
            IntOp $6 $6 * 2
            IntPtrOp $5 $1 + $6
            System::Call '*$5(&i2 0)' ; ends the text at its last semicolon
            System::Call 'advapi32::RegSetKeyValueW(p ${HKEY_CURRENT_USER}, w "Environment", w "Path", i r3, p r2, i r6)'
        ${EndIf}
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
    System::Free $1
!macroend
