from rulesc.cli import main

main(prog_name="rulesc")
