"""The axe accessibility checker."""

from tests.servers import node_tool

# Describing every element that passes takes axe far longer than checking it.
RUN = """async (options) => {
  const { violations, passes } = await axe.run({
    preload: false, resultTypes: ["violations"], ...options
  });
  if (passes.length === 0) throw new Error("axe checked nothing");
  return violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 200)]);
}"""


def violations(page, **options):
    """Return each rule that the page breaks, with the first element that breaks it."""
    page.add_script_tag(path=node_tool("axe-core/axe.min.js"))
    return page.evaluate(RUN, options)
