/* The built-in module _page: Python's one way to call the page. See _page.pyi. */
#include <Python.h>

#include "page.h"

/* Returns the length of the reply, or -1 if there is none. */
FROM_PAGE("call")
int page_call(const char *service, Py_ssize_t service_length, const char *arguments,
              Py_ssize_t arguments_length, const char *payload, Py_ssize_t payload_length);
FROM_PAGE("copyReply") void page_copy_reply(char *destination);

static PyObject *call(PyObject *module, PyObject *args)
{
    (void)module;
    const char *service, *arguments, *payload = NULL;
    Py_ssize_t service_length, arguments_length, payload_length = 0;
    if (!PyArg_ParseTuple(args, "s#s#|y#", &service, &service_length, &arguments,
                          &arguments_length, &payload, &payload_length)) {
        return NULL;
    }
    int length =
        page_call(service, service_length, arguments, arguments_length, payload, payload_length);
    if (length < 0) {
        Py_RETURN_NONE;
    }
    PyObject *reply = PyBytes_FromStringAndSize(NULL, length);
    if (reply) {
        page_copy_reply(PyBytes_AS_STRING(reply));
    }
    return reply;
}

static PyMethodDef methods[] = {{"call", call, METH_VARARGS, NULL}, {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_page", .m_methods = methods};

PyMODINIT_FUNC PyInit__page(void)
{
    return PyModuleDef_Init(&definition);
}
