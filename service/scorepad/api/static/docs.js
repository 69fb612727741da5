// Swagger UI, with a form for /v1/sheet that runs as it stands.

/**
 * The parts of the contract that are changed here.
 * @typedef {Record<string, {schema?: object, examples?: object}>} Content
 * @typedef {{requestBody: {content: Content}, responses: Record<number, {content: Content}>}} Operation
 * @typedef {Record<string, {properties: Record<string, {description: string}>}>} Schemas
 * @typedef {{paths: Record<string, {post: Operation}>, components: {schemas: Schemas}}} Contract
 */

const SAMPLE = "static/sample.csv";

/**
 * Returns the contract with a simpler form.
 * Swagger UI draws no file chooser for a choice of types, and fills empty fields with made-up values.
 * @param {Contract} contract
 */
function withARunnableSheetForm(contract) {
  const form = contract.paths["/v1/sheet"].post.requestBody.content["multipart/form-data"];
  const { variant, file, labels, encoding, table } = contract.components.schemas.SheetRequest.properties;
  const sample = `**Choose none to send [the sample](${new URL(SAMPLE, location.href)}).**`;
  delete form.examples;
  form.schema = {
    type: "object",
    required: ["variant"],
    properties: {
      variant: { type: "string", default: "auto", description: variant.description },
      file: { type: "string", format: "binary", description: `${file.description} ${sample}` },
      labels: { type: "string", default: "", description: `${labels.description} For example, \`{"Q": "chance"}\`.` },
      encoding: { type: "string", default: "", description: encoding.description },
      table: { ...table, default: "ranking" },
    },
  };
  return contract;
}

/**
 * Returns the contract with no schema for a workbook, whose example Swagger UI would give as the word "string".
 * @param {Contract} contract
 */
function withNoMadeUpPad(contract) {
  for (const media of Object.values(contract.paths["/v1/pad"].post.responses[200].content)) delete media.schema;
  return contract;
}

const fileChooser = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#docs input[type=file]"));

/**
 * Returns the request with the file that the form shows, or else the sample.
 * Swagger UI holds its own copy of the choice, which Reset and Cancel put out of step with the field.
 * @param {SwaggerRequest} request
 */
async function withTheFileShown(request) {
  if (!(request.body instanceof FormData)) return request;
  for (const [name, value] of [...request.body]) if (value === "") request.body.delete(name);
  const chosen = fileChooser()?.files?.[0];
  request.body.set("file", chosen ?? new File([await (await fetch(SAMPLE)).blob()], "sample.csv"));
  return request;
}

/**
 * Empties the field for the file on Reset, which Swagger UI does for every field but that.
 * @param {Event} click
 */
function resetTheFile({ target }) {
  const chooser = fileChooser();
  const reset = target instanceof Element ? target.closest("button.reset") : null;
  if (chooser && reset?.closest(".opblock")?.contains(chooser)) chooser.value = "";
}

addEventListener("click", resetTheFile, { capture: true }); // before Swagger UI takes the button away

const contract = await (await fetch("openapi.json")).json();
SwaggerUIBundle({
  spec: withNoMadeUpPad(withARunnableSheetForm(contract)),
  dom_id: "#docs",
  deepLinking: true,
  validatorUrl: "none",
  requestInterceptor: withTheFileShown,
});
