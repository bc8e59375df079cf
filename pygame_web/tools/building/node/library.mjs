// List the modules that the runtime loads in order to carry out some import statements.

import { request, startRuntime, write } from "./task.mjs";

const python = await startRuntime();
python.run(`
import sys

def call(statements):
    exec(statements, {})
    # A frozen module is inside the interpreter already.
    specs = [module.__spec__ for module in sys.modules.values() if module.__spec__]
    return " ".join(spec.name for spec in specs if spec.origin != "frozen")
`);
write("modules.txt", python.call(request.statements.join("\n")));
// The runtime holds a message port open, so Node would never end by itself.
process.exit(0);
