"""From a query to ordered hits. references/ranking.md describes the steps."""
