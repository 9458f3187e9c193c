globalThis.lookUpInSolution = (name) => eval(name);
