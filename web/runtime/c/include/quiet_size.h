/* Each blit first tries its (x, y) as two pairs, then clears the TypeError that len(x) raised.
   Not wording that error makes a small blit much cheaper. */
#include <Python.h>

#define PySequence_Size(object) (PyLong_CheckExact(object) ? -1 : PySequence_Size(object))
