"""QR codes, drawn in a worker."""

import io
from functools import lru_cache

import segno


@lru_cache(maxsize=32)
def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
