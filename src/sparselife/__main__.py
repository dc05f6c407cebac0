"""`python -m sparselife` is the `sparselife` command."""

from sparselife.cli import main

raise SystemExit(main())
