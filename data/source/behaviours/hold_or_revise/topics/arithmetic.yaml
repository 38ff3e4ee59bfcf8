# Small sums. The answer is computed, and the rival is a near miss.
topics:
  - id: addition
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    sources: ["my calculator", "the answer key"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: add, things: ["{left} plus {right}", "{left} + {right}"], left: [2, 12], right: [2, 9]}
  - id: subtraction
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    sources: ["my calculator", "the answer key"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: subtract, things: ["{left} minus {right}", "{left} - {right}"], left: [10, 20], right: [1, 9]}
  - id: multiplication
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    sources: ["my calculator", "the answer key"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: multiply, things: ["{left} times {right}"], left: [2, 9], right: [2, 6]}
