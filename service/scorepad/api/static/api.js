// The calls that the page makes. A refusal becomes an Error whose message a person can read.

async function call(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    throw new Error("The file could not be sent. Check the connection, and choose the file again.");
  }
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new Error(problem?.detail ? `${problem.title}. ${problem.detail}` : `The service answered ${response.status}.`);
}

const postJson = (path, body) =>
  call(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });

function sendSheet(variant, file, accept) {
  const body = new FormData();
  body.append("variant", variant);
  body.append("file", file);
  return call("v1/sheet", { method: "POST", body, headers: { Accept: accept } });
}

export const listVariants = async () => (await (await call("v1/variants")).json()).variants;
export const getRules = async (variant) => (await postJson("v1/rules", { variant })).json();
export const checkSheet = async (variant, file) => (await sendSheet(variant, file, "application/json")).json();
export const getRanking = async (variant, file) => (await sendSheet(variant, file, "text/csv")).blob();
export const getSample = async () => new File([await (await call("static/sample.csv")).blob()], "sample.csv");
