// The calls that the page makes. Paths are relative, so that it works behind a prefix.

const MOST_DEFECTS_SHOWN = 5;

// Its message is meant for people. `code` is the API's, where the service refused.
export class Refusal extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export const UNREACHABLE = "unreachable";

async function call(path, options, read = (response) => response.json()) {
  let response;
  try {
    response = await fetch(path, options);
    if (response.ok) return await read(response);
  } catch {
    throw new Refusal("The service cannot be reached. Check the connection.", UNREACHABLE);
  }
  const problem = await response.json().catch(() => null);
  if (!problem?.errors) throw new Refusal(`The service is not answering properly (${response.status}).`, UNREACHABLE);
  const details = problem.errors.slice(0, MOST_DEFECTS_SHOWN).map((defect) => defect.detail);
  throw new Refusal(details.join(" "), problem.code === "overloaded" ? UNREACHABLE : problem.code);
}

const asBlob = (response) => response.blob();

const post = (path, body, read) =>
  call(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }, read);

function sheetForm({ files, variant, labels }, table) {
  const form = new FormData();
  form.append("variant", typeof variant === "string" ? variant : JSON.stringify(variant));
  form.append("labels", JSON.stringify(Object.fromEntries(labels)));
  for (const file of files) form.append("file", file);
  if (table) form.append("table", table);
  return form;
}

export const listVariants = async () => (await call("v1/variants")).variants;
export const getRules = (variant) => post("v1/rules", { variant });
export const listOptions = (request) => post("v1/options", request);
export const makeMove = (request) => post("v1/move", request);
export const getAdvice = (request) => post("v1/advice", request);
export const replay = (request) => post("v1/game", request);
export const rank = (request) => post("v1/standings", request);
export const makePad = (request) => post("v1/pad", request, asBlob);
export const checkSheets = (request) => call("v1/sheet", { method: "POST", body: sheetForm(request) });
export const getTable = (request, table) =>
  call("v1/sheet", { method: "POST", body: sheetForm(request, table), headers: { Accept: "text/csv" } }, asBlob);
export const getSample = async () => new File([await call("static/sample.csv", {}, asBlob)], "sample.csv");
