@echo off
rem Double-click this file to put the xlfuncs functions into Excel on Windows, or to upgrade them.
rem It installs xlfuncs into a Python environment of its own, in the folder .xlfuncs of your
rem profile. docs\install.md says more, and how to remove it all.
rem
rem No path stands inside brackets here: a bracket in a folder's name would end the block.

setlocal DisableDelayedExpansion
set "ENVIRONMENT=%USERPROFILE%\.xlfuncs\python"
set "OUR_PYTHON=%ENVIRONMENT%\Scripts\python.exe"
set "EXIT_CODE=1"
set "HAS_TRIED_WINGET="
if not exist "%~dp0pyproject.toml" goto not_extracted
pushd "%~dp0"

rem The environment of an earlier run serves again, unless its Python is gone.
set "PYTHON="
call :try "%OUR_PYTHON%"
if defined PYTHON goto install

:search
call :try py
call :try python
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*") do call :try "%%~F\python.exe"
for /d %%F in ("%LOCALAPPDATA%\Python\pythoncore-3*") do call :try "%%~F\python.exe"
for /d %%F in ("%ProgramW6432%\Python3*") do call :try "%%~F\python.exe"
if not defined PYTHON goto no_python

echo Making a place for xlfuncs in your profile...
"%PYTHON%" -I -m venv --clear "%ENVIRONMENT%"
if errorlevel 1 goto failed

:install
echo Installing xlfuncs. This takes a minute or two, and needs the internet...
"%OUR_PYTHON%" -I -m pip install --quiet --disable-pip-version-check --no-warn-script-location .
if errorlevel 1 goto failed
echo.
"%OUR_PYTHON%" -I -m xlfuncs install excel
set "EXIT_CODE=%ERRORLEVEL%"
goto finish

:not_extracted
echo This file needs the files that came with it. If you opened it inside a ZIP file,
echo right-click the ZIP file, choose Extract All, and double-click this file in the new folder.
goto finish

:no_python
echo xlfuncs needs Python 3.10 or later, in its 64-bit form, and found none that it can use.
echo.
if defined HAS_TRIED_WINGET goto by_hand
set "HAS_TRIED_WINGET=yes"
call winget --version >nul 2>&1
if not "%ERRORLEVEL%"=="0" goto by_hand
set "ANSWER=n"
set /p "ANSWER=Windows can get it for you from python.org. Type y and press Enter for that: "
if /i not "%ANSWER:~0,1%"=="y" goto by_hand
call winget install --id Python.Python.3.13 --exact --source winget --architecture x64 --scope user
goto search

:by_hand
echo To get it yourself:
echo 1. Go to https://www.python.org/downloads/windows/
echo 2. Download and run the "Windows installer (64-bit)". Take that one on an ARM computer too.
echo 3. Double-click this file again.
echo.
echo A 32-bit or ARM64 Python will not do, nor will the one from the Microsoft Store.
echo To pair a Swiss or publish results you need no Python: double-click xlfuncs.html.
goto finish

:failed
echo.
echo xlfuncs could not be installed. The lines above say why.
echo Close Excel, check that you are online, and double-click this file again.
goto finish

:finish
echo.
pause
exit /b %EXIT_CODE%

rem Sets PYTHON to the given program, if none is set yet and Excel's add-in can use this one.
:try
if defined PYTHON exit /b
set "IS_NEW=sys.version_info.minor in range(10, 100)"
set "IS_64_BIT=sysconfig.get_platform() == 'win-amd64'"
set "IS_NOT_FROM_STORE='WindowsApps' not in sys.base_prefix"
"%~1" -I -c "import sys, sysconfig; assert %IS_NEW% and %IS_64_BIT% and %IS_NOT_FROM_STORE%" >nul 2>&1
if "%ERRORLEVEL%"=="0" set "PYTHON=%~1"
exit /b
