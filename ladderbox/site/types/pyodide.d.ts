/** The types of a script that the build takes from Pyodide. */

export { loadPyodide } from "pyodide";
