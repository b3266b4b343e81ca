/**
 * An ESLint rule that looks up each global and each member in MDN's data.
 * TypeScript says whose member it is, so a value that is cast to `any` is not checked.
 */

import { API } from "typescript/sync";
import { checker, feature, meta } from "./support.js";

/** Syntax newer than ES2022 fails to parse. This is what ES2022 has that may be too new. */
const SYNTAX = {
  StaticBlock: "javascript.classes.static.initialization_blocks",
  ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)": "javascript.operators.await.top_level",
  "Literal[regex.pattern=/\\(\\?<[=!]/], :matches(NewExpression, CallExpression)[callee.name=RegExp] :matches(Literal[value=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/])":
    "javascript.regular_expressions.lookbehind_assertion",
};
const OPTIONS = { allowJs: true, checkJs: true, strict: true, noEmit: true, types: [], jsx: 1 };
const LIBRARIES = ["lib.esnext.d.ts", "lib.dom.d.ts"];

/** @param {string} name */
const globalIds = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

/** @param {string} owner TypeScript's name for an interface or a namespace. */
function memberIds(owner, name) {
  if (/^(Window|globalThis)/.test(owner)) return globalIds(name);
  const type = owner.replace(/^Readonly|Constructor$|Object$(?<!^Object)/g, "").replace(/^\w+\d+Array$/, "TypedArray");
  const builtins = [`javascript.builtins.${type}.${name}`, `javascript.builtins.Intl.${type}.${name}`];
  return [...builtins, `api.${type}.${name}`, `api.${type}.${name}_static`];
}

let api;

export const js = {
  meta,
  create(context) {
    const check = checker(context);
    api ??= new API();
    const program = api.createProgram([context.filename], { ...OPTIONS, lib: LIBRARIES });
    const types = program.getProject().checker;
    const typeAt = (node) => types.getTypeAtPosition(context.filename, node.range[0]);

    /** MDN files a member under the class that has it, where TypeScript may declare it in a mixin. */
    function owners(type) {
      if (!type) return [];
      if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(owners);
      const name = type.getSymbol()?.name;
      const bases = type.isClassOrInterface() ? types.getBaseTypes(type) : [];
      return [...(name ? [name] : []), ...bases.flatMap(owners)];
    }

    function checkMember(key, object) {
      const symbol = types.getSymbolAtPosition(context.filename, key.range[0]);
      if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return;
      const named = object.type === "MemberExpression" ? object.property : object;
      const candidates = [symbol.getParent()?.name, named.name, ...owners(typeAt(named)), "HTMLElement", "Element"];
      const ids = candidates.filter(Boolean).flatMap((owner) => memberIds(owner, key.name));
      check(key, ids.filter(feature).slice(0, 1));
    }

    return {
      ...Object.fromEntries(Object.entries(SYNTAX).map(([selector, id]) => [selector, (node) => check(node, [id])])),
      "MemberExpression[computed=false]": (node) => checkMember(node.property, node.object),
      "VariableDeclarator[init.type=Identifier] > ObjectPattern > Property[computed=false]": ({ key, parent }) =>
        check(
          key,
          owners(typeAt(parent.parent.init)).flatMap((owner) => memberIds(owner, key.name)),
        ),
      "Program:exit"() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          check(identifier, globalIds(identifier.name));
        }
        program.dispose();
      },
    };
  },
};
