from vttbridge.cli.app import main

main()
