/** An ESLint rule that looks up each part of a style sheet in MDN's data. What is inside `@supports` is exempt. */

import { checker, lacking, meta } from "./support.js";

/** Where MDN files functions. */
const FUNCTIONS = ["", ".color", ".gradient", ".image", ".basic-shape", ".transform-function", ".easing-function"];
const COLOURS = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)$/;

const functionIds = (name) =>
  FUNCTIONS.map((group) => `css.types${group}.${name === "linear" ? "linear-function" : name}`);

export const css = {
  meta,
  create(context) {
    const report = checker(context);
    const above = (node) => context.sourceCode.getAncestors(node);
    const parent = (node) => context.sourceCode.getParent(node);
    const isSupports = (node) => node.type === "Atrule" && node.name === "supports";
    const check = (node, ids, prefixes) => above(node).some(isSupports) || report(node, ids, prefixes);
    /** Nothing, outside a declaration. */
    const valueIds = (node, name) => {
      const declaration = above(node).findLast(({ type }) => type === "Declaration");
      return declaration ? [`css.properties.${declaration.property}.${name}`] : [];
    };

    return {
      "Rule Rule, Rule Atrule, NestingSelector": (node) => check(node, ["css.selectors.nesting"]),
      "PseudoClassSelector, PseudoElementSelector": (node) => check(node, [`css.selectors.${node.name}`]),
      Nth: (node) => node.selector && check(node, ["css.selectors.nth-child.of_syntax"]),
      Atrule: (node) => check(node, [`css.at-rules.${node.name}`]),
      "Feature[kind=media]": (node) => check(node, [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`]),
      "FeatureRange[kind=media]": (node) => check(node, ["css.at-rules.media.range_syntax"]),
      "Atrule[name=media] Condition > Identifier[name=or]": (node) => check(node, ["css.at-rules.media.or_syntax"]),
      "FeatureFunction[feature=style]": (node) =>
        check(node, ["css.at-rules.container.style_queries_for_custom_properties"]),
      Declaration(node) {
        const siblings = parent(node).children ?? [];
        const hasTwin = siblings.some(({ property }) => property === `-webkit-${node.property}`);
        check(node, [`css.properties.${node.property}`], hasTwin ? ["-webkit-"] : []);
      },
      "Declaration[property=content] > Value > Operator[value=/\\u002f/]": (node) =>
        check(node, ["css.properties.content.alt_text"]),
      "Value Identifier"(node) {
        // The keywords of a property that is itself lacking are not worth a second report.
        const [id] = valueIds(node, node.name);
        if (id && !lacking(id.slice(0, id.lastIndexOf("."))).length) check(node, [id]);
      },
      Dimension: (node) => check(node, [`css.types.length.${node.unit}`]),
      // The parser leaves a custom property's value, and the fallback in var(), as text.
      Raw(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g)) check(node, functionIds(name));
        for (const [, unit] of node.value.matchAll(/\d([a-z]+)\b/g)) check(node, [`css.types.length.${unit}`]);
      },
      Function(node) {
        const { name } = node;
        const ids = functionIds(name);
        const words = node.children.map((child) => child.name);
        if (COLOURS.test(name) && words[0] === "from") ids.push("css.types.color.rgb.relative_syntax");
        if (name.endsWith("-gradient") && words.includes("in")) {
          ids.push("css.types.gradient.linear-gradient.interpolation_color_space");
        }
        check(node, [...ids, ...valueIds(node, name)]);
      },
    };
  },
};
