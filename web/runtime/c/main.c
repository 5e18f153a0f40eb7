/* Starts CPython, and lets the page call into it. */
#include <Python.h>

#include "page.h"

/* Deeper than this, Python raises RecursionError. At CPython's own limit, the browser's stack
   would overflow first, which ends the interpreter for good. */
enum { C_RECURSION_LIMIT = 300 };

/* What the richest level needs on a phone's canvas. Taken at once, it spares play the pause of
   growing the memory; pages cost nothing until they are used. */
enum { HEAP_BYTES = 26 * 1024 * 1024 };

static PyObject *launcher;

/* Calls a function of python/_launcher.py. Returns its truth, or -1 after printing an error. */
static int launcher_call(const char *name)
{
    PyObject *result = launcher ? PyObject_CallMethod(launcher, name, NULL) : NULL;
    if (!result) {
        PyErr_Print();
        return -1;
    }
    int truth = PyObject_IsTrue(result);
    Py_DECREF(result);
    return truth;
}

TO_PAGE("start") int start(void)
{
    void *volatile heap = malloc(HEAP_BYTES);
    free(heap);

    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&preconfig);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.buffered_stdio = 0;
    if (!PyStatus_Exception(status)) {
        status = Py_InitializeFromConfig(&config);
    }
    if (PyStatus_Exception(status)) {
        Py_ExitStatusException(status);
    }
    PyConfig_Clear(&config);
    PyThreadState_Get()->c_recursion_remaining = C_RECURSION_LIMIT;

    setenv("SDL_VIDEODRIVER", "dummy", 1);
    launcher = PyImport_ImportModule("_launcher");
    return launcher_call("start");
}

TO_PAGE("frame") int frame(void)
{
    return launcher_call("frame");
}

TO_PAGE("reportState") int report_state(void)
{
    return launcher_call("report_state");
}
