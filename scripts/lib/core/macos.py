"""Access lists on macOS. A file inherits its folder's, and they grant access whatever the mode says."""

from __future__ import annotations

import ctypes
import os
from ctypes import byref, c_int, c_void_p

# From <sys/acl.h>.
_TYPE_EXTENDED = 0x100
_FIRST_ENTRY = 0
_NEXT_ENTRY = -1
_EXTENDED_ALLOW = 1

_libc = ctypes.CDLL(None)
_libc.acl_get_file.restype = _libc.acl_init.restype = c_void_p


def grants_access(path: str) -> bool:
    """An entry that only denies, as on the folders of a home, does no harm."""
    acl = c_void_p(_libc.acl_get_file(os.fsencode(path), _TYPE_EXTENDED))
    if not acl:
        return False
    try:
        entry, tag, which = c_void_p(), c_int(), _FIRST_ENTRY
        while _libc.acl_get_entry(acl, which, byref(entry)) == 0:
            if _libc.acl_get_tag_type(entry, byref(tag)) != 0 or tag.value == _EXTENDED_ALLOW:
                return True
            which = _NEXT_ENTRY
        return False
    finally:
        _libc.acl_free(acl)


def remove_grants(path: str) -> None:
    """The caller reads back whether it held."""
    if grants_access(path):
        empty = c_void_p(_libc.acl_init(0))
        _libc.acl_set_file(os.fsencode(path), _TYPE_EXTENDED, empty)
        _libc.acl_free(empty)
