#include "engine/text/error.hpp"
#include "python/module/long_call.hpp"
#include "python/module/values.hpp"

PYBIND11_MODULE(_engine, module) {
  using namespace tric::python;
  py::register_local_exception_translator([](std::exception_ptr fault) {
    try {
      std::rethrow_exception(std::move(fault));
    } catch (const tric::Error& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });
  prepare_long_calls();
  prepare_move_lines();
  module.attr("__version__") = TRIC_VERSION;
  bind_match(module);
  bind_thinking(module);
  bind_batch(module);
  bind_decisions(module);
}
