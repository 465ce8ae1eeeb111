"""Owner-only access on Windows: a protected DACL, which takes nothing from the parent folder."""

from __future__ import annotations

import re
import sys

_SE_FILE_OBJECT = 1
_DACL = 0x4
_PROTECTED_DACL = 0x80000000
_TOKEN_QUERY = 0x8
_TOKEN_USER = 1
_SDDL_REVISION = 1


def descriptor_for(user: str, is_folder: bool) -> str:
    """In SDDL. A folder's entry is inherited, so that SQLite's journals are private from their first byte."""
    return f"D:P(A;{'OICI' if is_folder else ''};FA;;;{user})"


def grants_only(descriptor: str, user: str) -> bool:
    """SYSTEM may stay, as root does elsewhere. A missing DACL grants everyone."""
    entries = [entry.split(";") for entry in re.findall(r"\(([^)]*)\)", descriptor)]
    allowed = (user, "SY", "LA") if user.endswith("-500") else (user, "SY")  # SDDL shortens the administrator to LA
    return bool(entries) and all(entry[0] == "D" or entry[5] in allowed for entry in entries)


if sys.platform == "win32":
    import ctypes
    import os
    from ctypes import byref, c_void_p, c_wchar_p, wintypes

    _advapi = ctypes.WinDLL("advapi32", use_last_error=True)
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    def _check(succeeded: int) -> None:
        if not succeeded:
            raise ctypes.WinError(ctypes.get_last_error())

    def _taken(text: c_wchar_p) -> str:
        value = text.value or ""
        _kernel.LocalFree(text)
        return value

    def current_user() -> str:
        token, size, text = wintypes.HANDLE(), wintypes.DWORD(), c_wchar_p()
        user = (c_void_p * 64)()  # a TOKEN_USER, which starts with a pointer to the SID, and room for that SID
        _check(_advapi.OpenProcessToken(wintypes.HANDLE(-1), _TOKEN_QUERY, byref(token)))
        try:
            _check(_advapi.GetTokenInformation(token, _TOKEN_USER, user, ctypes.sizeof(user), byref(size)))
        finally:
            _kernel.CloseHandle(token)
        _check(_advapi.ConvertSidToStringSidW(c_void_p(user[0]), byref(text)))
        return _taken(text)

    def restrict(path: str) -> None:
        descriptor, dacl, present, defaulted = c_void_p(), c_void_p(), wintypes.BOOL(), wintypes.BOOL()
        wanted = descriptor_for(current_user(), os.path.isdir(path))
        parse = _advapi.ConvertStringSecurityDescriptorToSecurityDescriptorW
        _check(parse(wanted, _SDDL_REVISION, byref(descriptor), None))
        try:
            _check(_advapi.GetSecurityDescriptorDacl(descriptor, byref(present), byref(dacl), byref(defaulted)))
            parts = wintypes.DWORD(_DACL | _PROTECTED_DACL)
            if error := _advapi.SetNamedSecurityInfoW(path, _SE_FILE_OBJECT, parts, None, None, dacl, None):
                raise ctypes.WinError(error)
        finally:
            _kernel.LocalFree(descriptor)

    def is_owner_only(path: str) -> bool:
        descriptor, text = c_void_p(), c_wchar_p()
        if _advapi.GetNamedSecurityInfoW(path, _SE_FILE_OBJECT, _DACL, None, None, None, None, byref(descriptor)):
            return False
        try:
            render = _advapi.ConvertSecurityDescriptorToStringSecurityDescriptorW
            _check(render(descriptor, _SDDL_REVISION, _DACL, byref(text), None))
        finally:
            _kernel.LocalFree(descriptor)
        return grants_only(_taken(text), current_user())
