@echo off
rem Makes .lootpath files open with the Lootpath in this folder, for this user. "file-type.cmd --remove" undoes it.
setlocal
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" goto remove
reg add "%classes%\.lootpath" /ve /d Lootpath.Puzzles /f
reg add "%classes%\Lootpath.Puzzles" /ve /d "Lootpath puzzles" /f
reg add "%classes%\Lootpath.Puzzles\DefaultIcon" /ve /d "%~dp0lootpath.exe,0" /f
reg add "%classes%\Lootpath.Puzzles\shell\open\command" /ve /d "\"%~dp0lootpath.exe\" \"%%1\"" /f
exit /b

:remove
reg delete "%classes%\.lootpath" /f
reg delete "%classes%\Lootpath.Puzzles" /f
