"""Sizes beyond which a method whose cost is not linear refuses to start."""

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MATRIX_SIDE = 1024  # of a square matrix that must be factored


def limit_rows(rows: int, most: int, advice: str) -> None:
    if rows > most:
        limit = tr("This method takes at most {most:,} training rows, and there are {rows:,}.", most=most, rows=rows)
        raise UserError(f"{limit} {advice}")


def limit_matrix(side: int) -> None:
    if side > MATRIX_SIDE:
        raise UserError(
            tr(
                "This method would factor a {side:,} × {side:,} matrix, and its limit is {most:,}. Choose fewer "
                "features, or use the perceptron, nearest mean, or Bayes with a diagonal covariance.",
                side=side,
                most=MATRIX_SIDE,
            )
        )
