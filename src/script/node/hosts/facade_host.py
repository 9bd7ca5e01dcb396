"""Serves a Python class or module over JSON lines.

Its arguments are the facade's file, the milliseconds that a command may take, and the megabytes that it may use, or 0.
"""
import importlib.util
import inspect
import json
import os
import sys
import threading
import time
import traceback
from decimal import Decimal

START_SECONDS = 4
PATH, SECONDS, MEGABYTES = os.path.abspath(sys.argv[1]), int(sys.argv[2]) / 1000, int(sys.argv[3])
CONVERTERS = {"int": int, "float": float, "Decimal": Decimal, "bool": lambda text: (text or "").lower() == "true"}

# The facade reads no input. Its prints share the stream of the replies, so each is known to belong to its command.
requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(1, 2)
prints = sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)

root = os.path.dirname(PATH)
commands = {}
pending = None


def reply(request_id, **fields):
    replies.write(json.dumps({"id": request_id, **fields}).encode() + b"\n")
    replies.flush()


def is_own(frame):
    return frame.filename.startswith(root + os.sep) and frame.filename != __file__ and "site-packages" not in frame.filename


def origin_of(frames):
    own = [frame for frame in frames if is_own(frame)]
    return f"{own[-1].name} ({os.path.relpath(own[-1].filename, root)}:{own[-1].lineno})" if own else None


def at(frames):
    return f", at {origin_of(frames)}" if origin_of(frames) else ""


def watch():
    while True:
        time.sleep(0.05)
        request = pending
        if request and time.monotonic() > request[1]:
            frames = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident])
            what = f"The facade seems to be in an endless loop: it was still running after {SECONDS:g} s (see --timeout)"
            return reply(request[0], fatal=what + at(frames))


def import_facade():
    """A file inside a package is imported as a part of it, so that its relative imports work."""
    global root
    parts = [os.path.splitext(os.path.basename(PATH))[0]]
    while os.path.exists(os.path.join(root, "__init__.py")) and root != os.path.dirname(root):
        root, package = os.path.split(root)
        parts.insert(0, package)
    sys.path[0:1] = dict.fromkeys([root, os.path.dirname(PATH), os.getcwd()])
    sys.argv = [PATH]
    if len(parts) > 1:
        return importlib.import_module(".".join(parts))
    spec = importlib.util.spec_from_file_location(parts[0], PATH)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(parts[0], module)
    spec.loader.exec_module(module)
    return module


def needs_no_arguments(kind):
    try:
        return inspect.signature(kind).bind() is not None
    except (TypeError, ValueError):
        return False


def load():
    module = import_facade()
    own = {name: part for name, part in vars(module).items() if getattr(part, "__module__", None) == module.__name__}
    classes = [part for part in own.values() if inspect.isclass(part) and not issubclass(part, BaseException)]
    stem = module.__name__.split(".")[-1].replace("_", "").lower()
    named = [kind for kind in classes if kind.__name__.lower() == stem] or [kind for kind in classes if kind.__name__.endswith("Facade")]
    functions = {name: part for name, part in own.items() if inspect.isroutine(part) and name[0] != "_" and name != "main"}
    if not named:
        commands.update(functions)
    chosen = named or [kind for kind in classes if needs_no_arguments(kind)]
    if len(chosen) == 1:
        facade = chosen[0]()
        # A property is no command, and reading it would run it.
        names = [name for name in dir(facade) if name[0] != "_" and not isinstance(getattr(chosen[0], name, None), property)]
        commands.update({name: getattr(facade, name) for name in names if callable(getattr(facade, name))})
    if not commands:
        return {"fatal": "It has no commands. Define functions, or one class that is named like the file or ends in Facade"}
    return {"commands": list(commands)}


def text_of(result):
    if isinstance(result, bool):
        return "true" if result else "false"
    if isinstance(result, (list, tuple)):
        return "{" + ",".join("null" if item is None else text_of(item) for item in result) + "}"
    return None if result is None else str(result)


def call(name, texts):
    signature = inspect.signature(commands[name])
    try:
        bound = signature.bind(*texts)
    except TypeError:
        return {"unknown": f"the facade has {name}({', '.join(signature.parameters)})"}
    for parameter, text in bound.arguments.items():
        annotation = signature.parameters[parameter].annotation
        kind = getattr(annotation, "__name__", annotation)
        try:
            if isinstance(kind, str) and kind in CONVERTERS:
                convert = CONVERTERS[kind]
                bound.arguments[parameter] = tuple(map(convert, text)) if isinstance(text, tuple) else convert(text)
        except (TypeError, ValueError, ArithmeticError):
            return {"error": f"Problems during Type Conversion - {text_of(text) or 'null'} to {kind}"}
    result = commands[name](*bound.args)
    if inspect.iscoroutine(result):
        result = importlib.import_module("asyncio").run(result)
    return {"result": text_of(result)}


def failure(error):
    frames = traceback.extract_tb(error.__traceback__)
    name = type(error).__name__
    if isinstance(error, SystemExit):
        return {"fatal": "The facade exited: it called sys.exit" + at(frames)}
    if isinstance(error, MemoryError):
        return {"fatal": "The facade ran out of memory" + at(frames)}
    if isinstance(error, SyntaxError) and not commands:
        return {"fatal": "It does not compile:\n" + "".join(traceback.format_exception_only(type(error), error)).rstrip()}
    # str() would put quotes round the message of a KeyError.
    message = error.args[0] if isinstance(error, KeyError) and len(error.args) == 1 else error
    trace = traceback.format_list([frame for frame in frames if frame.filename != __file__][-50:])
    return {
        "error": str(message) or f"(no message: exception = {name})",
        "exception": name,
        "origin": origin_of(frames),
        "trace": "".join(trace + traceback.format_exception_only(type(error), error)),
    }


threading.Thread(target=watch, daemon=True).start()
if MEGABYTES and sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES << 20, MEGABYTES << 20))

for request in map(json.loads, requests):
    is_greeting = "protocol" in request
    pending = (request["id"], time.monotonic() + SECONDS + (START_SECONDS if is_greeting else 0))
    try:
        answer = load() if is_greeting else call(request["command"], request["args"])
    except BaseException as error:
        answer = failure(error)
    pending = None
    if not prints.closed:
        prints.flush()
    reply(request["id"], **answer)
