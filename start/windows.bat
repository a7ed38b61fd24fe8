@echo off
rem Starts Hollywood. Arguments, such as setup or check, go to bot.py.
setlocal
pushd "%~dp0.."
if not exist bot.py (echo Extract the whole ZIP file first / Packa upp hela ZIP-filen & pause & exit /b 1)
set "python=py -3"
%python% -c "pass" >nul 2>&1 || set "python=python"
%python% -c "pass" >nul 2>&1 || (echo Python is missing / Python saknas: https://www.python.org/downloads/ & pause & exit /b 1)
%python% -m hosting %* || (pause & exit /b 1)
