"""Starlette returning one file's bytes from memory: python bare_starlette.py FILE PORT"""

import sys
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

BODY = Path(sys.argv[1]).read_bytes()


async def bundle(request):
    return Response(BODY, media_type="application/json")


app = Starlette(routes=[Route("/wheel/bundles/1.0.0.json", bundle)])
uvicorn.run(
    app,
    port=int(sys.argv[2]),
    log_level="warning",
    access_log=False,
    server_header=False,
    proxy_headers=False,
)
