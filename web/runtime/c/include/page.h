/* The boundary between the interpreter and the page. The other side is page/interpreter.js. */
#pragma once

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define TO_PAGE(name) __attribute__((export_name(name)))
