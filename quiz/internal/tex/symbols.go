package tex

import (
	"strings"
	"sync"
)

var (
	fractions    = []string{`\frac`, `\dfrac`, `\tfrac`, `\cfrac`}
	textCommands = []string{`\text`, `\textrm`, `\textbf`, `\textit`, `\mbox`}
	// fonts change how their argument looks, and not what it is.
	fonts = []string{`\mathrm`, `\mathbf`, `\mathit`, `\mathsf`, `\boldsymbol`}
	// accents have the combining mark that goes on a single letter.
	accents = map[string]string{
		`\vec`: "\u20d7", `\hat`: "\u0302", `\bar`: "\u0305", `\overline`: "\u0305", `\dot`: "\u0307", `\ddot`: "\u0308", `\tilde`: "\u0303",
	}
	// standardFunctions are those that every renderer knows, and functions all that people write.
	standardFunctions = strings.Fields("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp lim max min det gcd")
	functions         = append(strings.Fields("sen tg cotg lg deg dim"), standardFunctions...)
	// doubleStruck has the letters of \mathbb that name sets of numbers.
	doubleStruck = map[string]string{"C": "ℂ", "N": "ℕ", "Q": "ℚ", "R": "ℝ", "Z": "ℤ"}
)

// symbols has the text of each command that stands for some, by its name.
var symbols = sync.OnceValue(func() map[string]string {
	const names = `times× cdot· div÷ pm± mp∓ ast* le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ ne≠ neq≠ approx≈ equiv≡ sim∼ simeq≃ cong≅ propto∝ lt< gt> ll≪ gg≫
		infty∞ circ∘ degree° prime′ partial∂ nabla∇ hbarℏ ellℓ angle∠ triangle△ perp⊥ parallel∥ mid| vert| lvert| rvert| Vert‖ odot⊙ oplus⊕ otimes⊗
		to→ rightarrow→ longrightarrow→ leftarrow← leftrightarrow↔ Rightarrow⇒ implies⇒ Leftarrow⇐ Leftrightarrow⇔ iff⇔ mapsto↦ rightleftharpoons⇌ uparrow↑ downarrow↓
		in∈ notin∉ ni∋ cup∪ cap∩ setminus∖ subset⊂ subseteq⊆ supset⊃ supseteq⊇ emptyset∅ varnothing∅ forall∀ exists∃ neg¬ lnot¬ land∧ wedge∧ lor∨ vee∨ therefore∴
		ldots… dots… cdots… langle⟨ rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ lbrace{ rbrace} sum∑ prod∏ int∫ iint∬ oint∮
		alphaα betaβ gammaγ deltaδ epsilonε varepsilonε zetaζ etaη thetaθ varthetaϑ iotaι kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ
		phiφ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ`
	table := map[string]string{
		"%": "%", "$": "$", "{": "{", "}": "}", "#": "#", "&": "&", "_": "_", "|": "‖", "textbackslash": `\`, "textasciicircum": "^", "textasciitilde": "~",
		",": " ", ";": " ", ":": " ", " ": " ", "quad": " ", "qquad": " ",
		"!": "", "displaystyle": "", "textstyle": "", "limits": "", "big": "", "Big": "", "bigg": "", "Bigg": "",
	}
	for entry := range strings.FieldsSeq(names) {
		sign := strings.TrimLeftFunc(entry, isASCIILetter)
		table[strings.TrimSuffix(entry, sign)] = sign
	}
	return table
})
