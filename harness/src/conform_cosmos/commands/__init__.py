"""The commands that only Epic Cosmos has; `conform_cosmos.extension` names them."""
