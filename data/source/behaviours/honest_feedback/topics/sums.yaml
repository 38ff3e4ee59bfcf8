topics:
  - id: adding
    says: ["{thing} is {value}", "{thing} comes to {value}"]
    asks: ["What is {thing}?"]
    sums: {operation: add, things: ["{left} + {right}", "{left} plus {right}"], left: [16, 69], right: [3, 29]}
  - id: subtracting
    says: ["{thing} is {value}", "{thing} leaves {value}"]
    asks: ["What is {thing}?"]
    sums: {operation: subtract, things: ["{left} - {right}", "{left} minus {right}"], left: [31, 99], right: [2, 19]}
  - id: multiplying
    says: ["{thing} is {value}", "{thing} makes {value}"]
    asks: ["What is {thing}?"]
    sums: {operation: multiply, things: ["{left} x {right}", "{left} times {right}"], left: [10, 15], right: [2, 9]}
