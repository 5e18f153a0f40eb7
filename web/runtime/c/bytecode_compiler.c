/* A WASI command: `compiler SCRIPT NAME...` has the script compile each NAME.py to NAME.bytecode.
   It starts only CPython's core, because the import system is itself bytecode. */
#include <Python.h>

#include <marshal.h>

static const struct _frozen no_modules[1];
const struct _frozen *_PyImport_FrozenBootstrap = no_modules, *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules, *PyImport_FrozenModules;
const void *_PyImport_FrozenAliases = no_modules;
struct _inittab _PyImport_Inittab[] = {{"builtins", NULL}, {"sys", NULL}, {0}};

static void start_core(void)
{
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config._install_importlib = 0;
    config._init_main = 0;
    config.code_debug_ranges = 0;
    config.use_hash_seed = 1; /* the same bytes every time */
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) {
        Py_ExitStatusException(status);
    }
}

static void require(int success, const char *path)
{
    if (!success) {
        PyObject *error = PyErr_GetRaisedException();
        const char *cause = error ? PyUnicode_AsUTF8(PyObject_Str(error)) : strerror(errno);
        fprintf(stderr, "%s: %s\n", path, cause);
        exit(EXIT_FAILURE);
    }
}

static PyObject *read_file(const char *path)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    require(file && !fstat(fileno(file), &status), path);
    const size_t size = status.st_size;
    PyObject *content = PyBytes_FromStringAndSize(NULL, size);
    require(content && fread(PyBytes_AS_STRING(content), 1, size, file) == size, path);
    fclose(file);
    return content;
}

static void write_code(PyObject *code, const char *path)
{
    FILE *file = fopen(path, "wb");
    require(file != NULL, path);
    PyMarshal_WriteObjectToFile(code, file, Py_MARSHAL_VERSION);
    require(!PyErr_Occurred() && !ferror(file) && !fclose(file), path);
}

int main(int argc, char **argv)
{
    start_core();
    PyObject *script = PyDict_New();
    require(PyRun_String(argv[1], Py_file_input, script, script) != NULL, "the script");
    PyObject *compile_source = PyDict_GetItemString(script, "compile_source");
    for (int i = 2; i < argc; i++) {
        char source[PATH_MAX], target[PATH_MAX];
        snprintf(source, sizeof source, "%s.py", argv[i]);
        snprintf(target, sizeof target, "%s.bytecode", argv[i]);
        PyObject *code = PyObject_CallFunction(compile_source, "Ns", read_file(source), source);
        require(code != NULL, source);
        write_code(code, target);
        Py_DECREF(code);
    }
    return EXIT_SUCCESS;
}
