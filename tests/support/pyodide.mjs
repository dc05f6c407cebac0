// Runs pytest under Pyodide, in the checkout's tests/ folder:
//   node pyodide.mjs PYODIDE_URL CHECKOUT WHEELS SITE_PACKAGES [PYTEST_ARGUMENT ...]
// WHEELS holds packages compiled for Pyodide. The pure-Python ones come from SITE_PACKAGES.

const [pyodide, checkout, wheels, sitePackages, ...pytestArguments] = process.argv.slice(2);
const { loadPyodide } = await import(pyodide);
// Among the site packages are plugins that cannot load here.
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", HYPOTHESIS_NO_PLUGINS: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/checkout", checkout);
python.mountNodeFS("/wheels", wheels);
python.mountNodeFS("/site-packages", sitePackages);
const main = python.runPython(`
import os, sys

sys.dont_write_bytecode = True
sys.path += ["/checkout/src", "/checkout/tests", "/wheels", "/site-packages"]
sys.modules.update(PIL=None, numba=None)  # They are compiled for another machine.
os.chdir("/checkout/tests")

import pytest

lambda arguments: int(pytest.main(list(arguments)))
`);
process.exit(main(pytestArguments));
