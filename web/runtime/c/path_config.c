/* Replaces CPython's search for its library, which is not on a file system. */
#include <Python.h>

PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute_path_config)
{
    (void)compute_path_config;
    config->module_search_paths_set = 1;
    return PyStatus_Ok();
}
