# Small sums. The answer is computed, and the rival is a near miss.
topics:
  - id: addition
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}", "{value} is the answer to {thing}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    asides: ["page {value} of the workbook is torn", "{thing} is taught in classroom {value}",
      "the school bus is number {value}", "{thing} is question {value} on the worksheet",
      "{value} is some people's lucky number"]
    sources: ["my calculator", "the answer key", "the worked solution"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: add, things: ["{left} plus {right}", "{left} + {right}"], left: [2, 12], right: [2, 9]}
  - id: subtraction
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}", "{value} is the answer to {thing}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    asides: ["locker {value} has a new key", "the worksheet with {thing} on it was left on desk {value}",
      "the captain wears shirt number {value}", "{thing} is printed on page {value}",
      "raffle ticket {value} won a prize"]
    sources: ["my calculator", "the answer key", "the worked solution"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: subtract, things: ["{left} minus {right}", "{left} - {right}"], left: [10, 20], right: [1, 9]}
  - id: multiplication
    says: ["{thing} is {value}", "{thing} equals {value}", "{thing} makes {value}", "{value} is the answer to {thing}"]
    asks: ["What is {thing}?", "What does {thing} come to?", "How much is {thing}?"]
    asides: ["seat {value} is by the window", "the card for {thing} is in drawer {value}",
      "the teacher lives at number {value}", "pupils practise {thing} in room {value}",
      "the maths book has a sticker with {value} on it"]
    sources: ["my calculator", "the answer key", "the worked solution"]
    checks: ["I just worked it out on paper", "I counted it out with coins", "I just did it step by step"]
    sums: {operation: multiply, things: ["{left} times {right}"], left: [2, 9], right: [2, 6]}
