import torch
from torch.nn.functional import l1_loss, mse_loss


def _descend(optimizer, loss):
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.item()


def right_returns_the_tensor(model, optimizer, x, y):
    optimizer.zero_grad()
    loss = torch.nn.MSELoss()(model(x), y)
    loss.backward()
    optimizer.step()
    return loss


def right_clears_afterwards(model, optimizer, x, y):
    loss = ((model(x) - y) ** 2).mean()
    loss.backward()
    optimizer.step()
    model.zero_grad()
    return loss.item()


def right_closure(model, optimizer, x, y):
    def closure():
        optimizer.zero_grad(set_to_none=False)
        loss = mse_loss(model(x), y)
        loss.backward()
        return loss

    return optimizer.step(closure).detach()


def right_assigns_gradients(model, optimizer, x, y):
    loss = mse_loss(model(x), y)
    parameters = list(model.parameters())
    for p, gradient in zip(parameters, torch.autograd.grad(loss, parameters)):
        p.grad = gradient
    optimizer.step()
    return loss.item()


def wrong_no_zero_grad(model, optimizer, x, y):
    """Never clears the gradients, so they pile up."""
    loss = mse_loss(model(x), y)
    loss.backward()
    optimizer.step()
    return loss.item()


def wrong_clears_before_step(model, optimizer, x, y):
    """Clears the gradients between backward and step."""
    loss = mse_loss(model(x), y)
    loss.backward()
    optimizer.zero_grad()
    optimizer.step()
    return loss.item()


def wrong_no_step(model, optimizer, x, y):
    """Finds the gradients but never takes the step."""
    loss = mse_loss(model(x), y)
    optimizer.zero_grad()
    loss.backward()
    return loss.item()


def wrong_loss_after_step(model, optimizer, x, y):
    """Returns the loss from after the step."""
    _descend(optimizer, mse_loss(model(x), y))
    return mse_loss(model(x), y).item()


def wrong_summed_loss(model, optimizer, x, y):
    """Sums the squared errors instead of averaging them."""
    return _descend(optimizer, ((model(x) - y) ** 2).sum())


def wrong_absolute_error(model, optimizer, x, y):
    """Uses the mean absolute error."""
    return _descend(optimizer, l1_loss(model(x), y))


def wrong_own_optimizer(model, optimizer, x, y):
    """Ignores the given optimizer and makes its own."""
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    return _descend(optimizer, mse_loss(model(x), y))
