import { expect, test } from "vitest";
import { shippedLab } from "./support.ts";

const { checks } = shippedLab("dice-game", "java").variant;
const [{ header }] = checks.find(({ id }) => id === "header").cases[0].requirements;

function accepts(comment: string) {
  return header.every(({ pattern }) => new RegExp(pattern, "i").test(comment));
}

test.each([
  "CMPS 134 Prog. Assg. #5",
  "Programming Assignment 5.\ncmps-134",
  "CMPS134_PA5",
  "CMPS134A5",
  "C.M.P.S. 134, P.A. 5",
  "CS 134 asgn no. 05",
  "Comp. Sci. 134, HW five",
  "Course: CMPS 134\nAssignment: 5\n10/12/2026",
  "CMPS 134 Assignment 5 - 10/12",
  "My fifth programming assignment for Computer Science 134",
  "CMPS 134, Program #5",
  "CMPS 134 Assn5",
  "CMPS 134 #5",
  "CMPS 134 Assignment Nº 5",
  "CMPS 134 Agmt 5",
])("the header may say %j", (comment) => {
  expect(accepts(comment)).toBe(true);
});

test.each([
  "Prog. Assg. #5",
  "CMPS 134",
  "CMPS 134, Section #5",
  "CMPS 144, Assignment 5",
  "CMPS 1340, Assignment 5",
  "CMPS 134, Assignment 15",
  "CMPS 134, Assignment 4, due April 5",
  "CMPS 134 programming assignment\n5/12/2026",
  "CMPS 134, Assignment 4. Flaws: a 5 and a 2 end it early",
])("the header can't just say %j", (comment) => {
  expect(accepts(comment)).toBe(false);
});
