// The calls that the page makes. Paths are relative, so that it works behind a prefix.
import { language, t } from "./language.js";

/** @import * as contract from "contract" */

// A definition in an answer is whole, so it has fields that a request may leave to be inherited.
/** @typedef {contract.Category & {cases: contract.Case[]}} WholeCategory */
/** @typedef {{name: string, dice: number, categories: WholeCategory[]}} AlwaysAnswered */
/** @typedef {Omit<contract.Definition, keyof AlwaysAnswered> & AlwaysAnswered} WholeDefinition */
/** @typedef {Omit<contract.Rules, "definition"> & {definition: WholeDefinition}} Rules */

const MOST_DEFECTS_SHOWN = 5;
// A connection that has died may hang, and never fail.
const MILLISECONDS_TO_ANSWER = 90_000;

/** Its message is meant for people. `code` is the API's, where the service refused. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [code]
   * @param {contract.Defect[]} errors
   */
  constructor(message, code, errors = []) {
    super(message);
    this.code = code;
    this.errors = errors;
  }
}

export const UNREACHABLE = "unreachable";

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} [options]
 * @param {(response: Response) => Promise<Answer>} read
 */
export async function call(path, options, read = (response) => response.json()) {
  /** @type {Response} */
  let response;
  try {
    response = await fetch(path, options);
    if (response.ok) return await read(response);
  } catch {
    throw new Refusal(t("The service cannot be reached. Check the connection."), UNREACHABLE);
  }
  /** @type {contract.Problem | null} */
  const problem = await response.json().catch(() => null);
  if (!problem?.errors)
    throw new Refusal(t("The service is not answering properly ({status}).", { status: response.status }), UNREACHABLE);
  const errors = problem.errors.slice(0, MOST_DEFECTS_SHOWN);
  const details = errors.map((defect) => defect.message ?? defect.detail);
  throw new Refusal(
    [...new Set(details)].join(" "),
    problem.code === "overloaded" ? UNREACHABLE : problem.code,
    errors,
  );
}

/** @param {Response} response */
export const asBlob = (response) => response.blob();

/**
 * @template Answer
 * @param {string} path
 * @param {object} body
 * @param {(response: Response) => Promise<Answer>} [read]
 */
const post = (path, body, read) =>
  call(
    path,
    {
      method: "POST",
      body: JSON.stringify({ lang: language, ...body }),
      headers: { "Content-Type": "application/json" },
      signal: AbortSignal.timeout(MILLISECONDS_TO_ANSWER),
    },
    read,
  );

/**
 * Throws the refusal again. A message says only that rules cannot be played, so the details of why are added.
 * @param {Refusal} refusal
 */
function withItsDetails({ message, code, errors }) {
  const details = errors.filter((defect) => defect.message).map((defect) => defect.detail.replaceAll("`", ""));
  throw new Refusal([message, ...details].join(" "), code, errors);
}

/**
 * Returns the rules, with each line described in the page's language.
 * @param {contract.Variant} variant
 * @returns {Promise<Rules>}
 */
export async function getRules(variant) {
  /** @type {Rules} */
  const rules = await post("v1/rules", { variant }).catch(withItsDetails);
  return { ...rules, rows: rules.rows.map((row) => ({ ...row, description: row.translation ?? row.description })) };
}

/** @type {() => Promise<contract.VariantList>} */
export const listVariants = () => call("v1/variants");
/** @type {(request: contract.OptionsRequest) => Promise<contract.Options>} */
export const listOptions = (request) => post("v1/options", request);
/** @type {(request: contract.MoveRequest) => Promise<contract.Move>} */
export const makeMove = (request) => post("v1/move", request);
/** @type {(request: contract.AdviceRequest) => Promise<contract.Advice>} */
export const getAdvice = (request) => post("v1/advice", request);
/** @type {(request: contract.ForecastRequest) => Promise<contract.Forecast>} */
export const getForecast = (request) => post("v1/forecast", request);
/** @type {(request: contract.GameRequest) => Promise<contract.Game>} */
export const replay = (request) => post("v1/game", request);
/** @type {(request: contract.StandingsRequest) => Promise<contract.Standings>} */
export const rank = (request) => post("v1/standings", request);
/** @type {(request: contract.PadRequest) => Promise<Blob>} */
export const makePad = (request) => post("v1/pad", request, asBlob);
