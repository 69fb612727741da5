/**
 * Returns a function that asks each question only once, unless the asking fails.
 * @template Question, Answer
 * @param {(question: Question) => Promise<Answer>} ask
 * @returns {(question: Question) => Promise<Answer>}
 */
export function remembering(ask) {
  /** @type {Map<string, Promise<Answer>>} */
  const answers = new Map();
  return (question) => {
    const key = JSON.stringify(question);
    const answer = answers.get(key) ?? ask(question);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}
