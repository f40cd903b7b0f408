from rulesc.cli import run

run()
