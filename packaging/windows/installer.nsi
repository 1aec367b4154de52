; Installs for one user, so it needs no administrator. builder/windows.py defines the ${CAPITALS}.
; The player's games and decks are in $LOCALAPPDATA\Gameshelf, which nothing here touches.

Target ${TARGET}
; Most of the download is models' weights, on which LZMA takes 25 times as long to save a twentieth.
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gameshelf"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\Gameshelf.exe"

Name "Gameshelf"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Gameshelf"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
BrandingText "Gameshelf ${VERSION}"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey "ProductName" "Gameshelf"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "Gameshelf Setup"
VIAddVersionKey "CompanyName" "${AUTHORS}"
VIAddVersionKey "LegalCopyright" "${AUTHORS}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TITLE "Gameshelf ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Dixit, Clue Diced and Left Center Right for a family round one computer.$\r$\n$\r$\n\
  Gameshelf will be installed for you alone. Any games and decks that you have already are kept.$\r$\n$\r$\n\
  It is free software, and unofficial: the games' publishers have no part in it."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Gameshelf.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_TITLE "Ready to play"
!define MUI_FINISHPAGE_TEXT "You will find Gameshelf in the Start menu."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Gameshelf will be removed. Your saved games, decks and settings are kept."

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, and would be left half replaced.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close Gameshelf first." /SD IDCANCEL IDCANCEL`
      Abort "Gameshelf is still running."
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer put there, whatever else the folder holds.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "Gameshelf.exe"
  !insertmacro WaitUntilClosed "Gameshelf.com"
  ${If} ${FileExists} "$INSTDIR\_internal\gameshelf\*.*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\NOTICES.txt"
  ${EndIf}
  Delete "$INSTDIR\Gameshelf.exe"
  Delete "$INSTDIR\Gameshelf.com"
  Delete "$INSTDIR\Gameshelf.pkg"
!macroend

!macro Associate suffix kind name
  WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${kind}"
  WriteRegStr HKCU "${CLASSES}\${kind}" "" "${name}"
  WriteRegStr HKCU "${CLASSES}\${kind}\DefaultIcon" "" "$INSTDIR\Gameshelf.exe,0"
  WriteRegStr HKCU "${CLASSES}\${kind}\shell\open\command" "" '"$INSTDIR\Gameshelf.exe" "%1"'
!macroend

!macro Dissociate suffix kind
  ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
  ${If} $0 == "${kind}"
    DeleteRegKey HKCU "${CLASSES}\${suffix}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${kind}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "Gameshelf needs 64-bit Windows 10 or 11." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Gameshelf.lnk" "$INSTDIR\Gameshelf.exe"

  !insertmacro Associate ".gameshelf" "Gameshelf.Game" "Gameshelf game"
  !insertmacro Associate ".gameshelf-deck" "Gameshelf.Deck" "Gameshelf deck"
  ${RefreshShellIcons}
  WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\Gameshelf.exe"

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Gameshelf"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\Gameshelf.exe,0"
  WriteRegStr HKCU "${UNINSTALL}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Gameshelf.lnk"
  !insertmacro Dissociate ".gameshelf" "Gameshelf.Game"
  !insertmacro Dissociate ".gameshelf-deck" "Gameshelf.Deck"
  ${un.RefreshShellIcons}
  DeleteRegKey HKCU "${APP_PATH}"
  DeleteRegKey HKCU "${UNINSTALL}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
