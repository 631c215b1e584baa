import "../../src/main";
import { addRuleSet } from "../../src/data/registry";
import { toy } from "./rule-set";

addRuleSet(toy);
