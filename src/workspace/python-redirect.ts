import { ISOLATED } from './python-launchers.js';

/**
 * A sitecustomize module that turns imports of the user's checkout to the run's. It works inside whichever interpreter
 * a command starts, after that has read its .pth files, so the search order stays the user's own.
 */
export function redirectingModule(from: string, to: string, sources: string[]): string {
  // JSON's strings are Python's too. Searching one long string spares every start the building of a set.
  return String.raw`import os, sys
from importlib.machinery import ModuleSpec, SourceFileLoader

FROM, TO = ${JSON.stringify(from)}, ${JSON.stringify(to)}
SOURCES = ${JSON.stringify(`\0${sources.join('\0')}\0`)}


def inside(path):
    """The path from the top of the user's checkout, with a final slash; None outside it."""
    path = os.path.realpath(path) + "/"
    return path[len(FROM) + 1 :] if path.startswith(FROM + "/") else None


def moved(folder):
    """A folder without tracked source, such as a virtual environment, stays where it is."""
    path = inside(folder)
    return os.path.normpath(os.path.join(TO, path)) if path is not None and "\0" + path in SOURCES else folder


def project_that_installed(site, name):
    """The folder from which a plain "pip install" copied this file into the site, if it was one of the user's."""
    import json
    from urllib.parse import unquote, urlparse

    for entry in os.listdir(site):
        try:
            with open(os.path.join(site, entry, "direct_url.json")) as file:
                url = urlparse(json.load(file)["url"])
            project = inside(unquote(url.path)) if url.scheme == "file" else None
            if project is None:
                continue
            with open(os.path.join(site, entry, "RECORD"), encoding="utf8") as file:
                if any(line.startswith(name + ",") for line in file):
                    # A wheel lies in its project's dist folder.
                    return project.rpartition("dist/")[0] if url.path.endswith(".whl") else project
        except (OSError, ValueError, KeyError):
            pass


def source_of(file):
    """The tracked file that this one is, links to or is an installed copy of."""
    path = inside(file)
    if path and "\0" + path[:-1] + "\0" in SOURCES:
        return path[:-1]
    site, found, name = file.rpartition("-packages/")
    if not found or not ("/" + name + "\0" in SOURCES or "\0" + name + "\0" in SOURCES):
        return None
    site += "-packages"
    project = None if site.startswith(TO + "/") or not os.path.isdir(site) else project_that_installed(site, name)
    if project is not None:
        alike = (each for each in SOURCES.split("\0") if each.startswith(project) and ("/" + each).endswith("/" + name))
        return min(alike, key=len, default=None)


class Redirect:
    """For what sys.path does not decide: the finders of editable installs, links and installed copies."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        later = [each for each in sys.meta_path[sys.meta_path.index(cls) + 1 :] if hasattr(each, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec is None:
            return None
        if spec.origin is None:
            folders = list(spec.submodule_search_locations or [])
            if folders != list(map(moved, folders)):
                spec.submodule_search_locations = list(map(moved, folders))
        source = spec.has_location and source_of(spec.origin)
        if not source:
            return spec
        stem = os.path.join(TO, os.path.dirname(source) if spec.submodule_search_locations else source[:-3])
        for file, folders in ((os.path.join(stem, "__init__.py"), [stem]), (stem + ".py", None)):
            if os.path.isfile(file):
                spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
                spec.has_location, spec.submodule_search_locations = True, folders
                return spec
        raise ModuleNotFoundError("No module named %r" % name, name=name)


sys.path[:] = [moved(folder) for folder in sys.path if folder != os.path.dirname(__file__)]
sys.meta_path.insert(0, Redirect)
if os.environ.get("PYTHONSAFEPATH") == "${ISOLATED}":
    del os.environ["PYTHONSAFEPATH"]

# The environment may have a sitecustomize of its own, which this one hides.
this = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError as error:
    if error.name != __name__:
        raise
finally:
    sys.modules.setdefault(__name__, this)
`;
}
