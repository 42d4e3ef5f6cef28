<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Batch perceptron</source>
        <translation>批量感知器</translation>
    </message>
    <message>
        <source>w ← w + η·Σ y·x over all rows with y·g ≤ 0</source>
        <translation>w ← w + η·Σ y·x，对所有 y·g ≤ 0 的样本求和</translation>
    </message>
    <message>
        <source>Add up all the rows that are on the wrong side, and correct for them at once. This is gradient descent on the perceptron criterion.</source>
        <translation>把所有错分样本加起来，一次完成修正。这就是对感知器准则函数做梯度下降。</translation>
    </message>
    <message>
        <source>The first steps are large, because many rows are wrong. They shrink as the mistakes get fewer.</source>
        <translation>起初错分样本多，修正量很大；错分越少，修正量越小。</translation>
    </message>
    <message>
        <source>If no line separates the classes it never settles, and features far from zero make it slow.</source>
        <translation>若样本线性不可分，则算法不收敛；特征远离零点时收敛很慢。</translation>
    </message>
    <message>
        <source>{change} over all rows with {test}</source>
        <translation>{change}，对所有满足 {test} 的行求和</translation>
    </message>
    <message>
        <source>{count:,} in all, in rows {rows}</source>
        <translation>共 {count:,} 个，位于第 {rows} 行</translation>
    </message>
    <message>
        <source>mistakes: {count:,}, in rows {rows}</source>
        <translation>错分 {count:,} 个：样本 {rows}</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>错分样本</translation>
    </message>
    <message>
        <source>within the margin</source>
        <translation>在间隔之内</translation>
    </message>
    <message>
        <source>Bayes decision</source>
        <translation>贝叶斯决策</translation>
    </message>
    <message>
        <source>P(ω|x) ∝ P(ω)·p(x|ω); take the action of least risk</source>
        <translation>P(ω|x) ∝ P(ω)·p(x|ω)；取风险最小的决策</translation>
    </message>
    <message>
        <source>Estimate how each class spreads, and weigh that by its prior. Choose the likeliest class, or the action that costs least on average.</source>
        <translation>估计类条件概率密度，再用先验概率加权。选择最可能的类别，或平均损失最小的决策。</translation>
    </message>
    <message>
        <source>Raise a class&apos;s prior, or the cost of missing it, and its region grows.</source>
        <translation>提高某类的先验概率或漏判该类的损失，该类的决策域就会扩大。</translation>
    </message>
    <message>
        <source>It is only as good as its densities: one Gaussian cannot describe a class in two clumps, and a full covariance needs many more rows than features.</source>
        <translation>效果取决于密度估计：单个正态分布无法描述双峰分布的类别，完整的协方差矩阵要求样本数远多于特征数。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>概率密度</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>正态分布</translation>
    </message>
    <message>
        <source>Binary features</source>
        <translation>二值特征</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别型</translation>
    </message>
    <message>
        <source>Categories and Gaussians</source>
        <translation>类别型与高斯</translation>
    </message>
    <message>
        <source>Parzen windows</source>
        <translation>Parzen 窗</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>A full matrix for each class; one for all; independent features; or σ²I for each class.</source>
        <translation>每类一个完整矩阵；各类共用一个；特征相互独立；或每类取 σ²I。</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>各类不同</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>各类相同</translation>
    </message>
    <message>
        <source>Each Gaussian has its own: any ellipse; an ellipse along the axes; or a circle, σ²I.</source>
        <translation>每个高斯分量各有自己的协方差：任意椭圆；沿坐标轴的椭圆；或圆，即 σ²I。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Variance floor</source>
        <translation>方差下限</translation>
    </message>
    <message>
        <source>The least variance of a Gaussian, as a share of that of all rows. It stops a collapse onto a point.</source>
        <translation>高斯分量的最小方差，以占全部样本方差的比例表示。它防止分量坍缩到一点。</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>高斯混合</translation>
    </message>
    <message>
        <source>E: share each row among the Gaussians. M: fit each Gaussian to its shares</source>
        <translation>E 步：把每个样本按比例分给各高斯分量。M 步：用分得的份额拟合每个分量</translation>
    </message>
    <message>
        <source>Suppose that each row came from one of a few Gaussians, and that nobody noted which. EM guesses the shares, refits the Gaussians to them, and repeats. The likelihood never falls.</source>
        <translation>假设每个样本来自几个高斯分布之一，只是不知道是哪一个。EM 先估计份额，再据此重新拟合各分量，如此反复。似然从不下降。</translation>
    </message>
    <message>
        <source>An E step recolours the rows. An M step moves, turns and stretches the ellipses.</source>
        <translation>E 步给样本重新着色。M 步移动、旋转并伸缩椭圆。</translation>
    </message>
    <message>
        <source>It ends at the nearest maximum, which depends on the start, and it creeps where groups overlap. A Gaussian can collapse onto a few rows, which raises the likelihood and describes nothing.</source>
        <translation>它停在局部极大值处，结果取决于初始值；各组重叠时收敛很慢。分量可能坍缩到少数样本上，这会抬高似然，却说明不了什么。</translation>
    </message>
    <message>
        <source>k-means fits a Gaussian to each of its clusters. The others give centres, with equal weights and the covariance of all rows. Typed centres are in the data&apos;s own units.</source>
        <translation>k 均值：对它的每个簇拟合一个高斯分量。其余选项只给出中心，权重相等，协方差取全部样本的协方差。输入的中心使用数据本身的单位。</translation>
    </message>
    <message>
        <source>Stop when an M step raises the mean log-likelihood by no more than this.</source>
        <translation>M 步使平均对数似然的增量不超过此值时停止。</translation>
    </message>
    <message>
        <source>mean log-likelihood</source>
        <translation>平均对数似然</translation>
    </message>
    <message>
        <source>E step</source>
        <translation>E 步</translation>
    </message>
    <message>
        <source>each row is shared among the Gaussians. For row {row}:</source>
        <translation>把每个样本按比例分给各高斯分量。以第 {row} 行为例：</translation>
    </message>
    <message>
        <source>their sum, {value}</source>
        <translation>它们的和，{value}</translation>
    </message>
    <message>
        <source>each over p(x): {values}</source>
        <translation>各自除以 p(x)：{values}</translation>
    </message>
    <message>
        <source>Σ γₖ over all rows: {values}</source>
        <translation>对全部样本求 Σ γₖ：{values}</translation>
    </message>
    <message>
        <source>Responsibilities</source>
        <translation>响应度</translation>
    </message>
    <message>
        <source>M step</source>
        <translation>M 步</translation>
    </message>
    <message>
        <source>each Gaussian takes the share, mean and covariance of the rows, weighted by γ</source>
        <translation>每个高斯分量取样本按 γ 加权的占比、均值和协方差</translation>
    </message>
    <message>
        <source>0: it has lost all its rows, and stays where it is</source>
        <translation>0：它失去了全部样本，留在原处</translation>
    </message>
    <message>
        <source>{matrix}, held up by the variance floor</source>
        <translation>{matrix}，受方差下限约束</translation>
    </message>
    <message>
        <source>The likelihood was still rising at the limit. Raise Max epochs, or the tolerance.</source>
        <translation>达到上限时似然仍在上升。请增大最大轮数或容差。</translation>
    </message>
    <message>
        <source>The likelihood has stopped rising. Another start may end with a higher one.</source>
        <translation>似然已不再上升。换一组初始值可能得到更高的似然。</translation>
    </message>
    <message>
        <source>diagonal {values}</source>
        <translation>对角线 {values}</translation>
    </message>
    <message>
        <source>The form of p(x|ω): one Gaussian; a mixture of several; independent 0/1 features; independent categories; text as categories and numbers as independent Gaussians; or a window on every row.</source>
        <translation>p(x|ω) 的形式：单个高斯分布；多个高斯分布的混合；相互独立的 0/1 特征；相互独立的离散取值；文本按离散取值、数值按独立高斯分布；或在每个样本上放一个窗。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计方法</translation>
    </message>
    <message>
        <source>Maximum likelihood divides the scatter by n. Bayesian uses a conjugate prior&apos;s predictive.</source>
        <translation>最大似然估计将离散度矩阵除以 n；贝叶斯估计使用共轭先验下的预测分布。</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>最大似然估计</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <translation>贝叶斯估计</translation>
    </message>
    <message>
        <source>Prior strength</source>
        <translation>先验强度</translation>
    </message>
    <message>
        <source>How many rows the prior is worth. It pulls each class towards the overall mean and variances.</source>
        <translation>先验相当于多少个样本。它把各类拉向总体的均值和方差。</translation>
    </message>
    <message>
        <source>Pooling α</source>
        <translation>合并系数 α</translation>
    </message>
    <message>
        <source>Moves each class&apos;s covariance towards the shared one: ((1 − α)nᵢΣᵢ + αNΣ) / ((1 − α)nᵢ + αN).</source>
        <translation>使各类协方差向共享协方差靠拢：((1 − α)nᵢΣᵢ + αNΣ) / ((1 − α)nᵢ + αN)。</translation>
    </message>
    <message>
        <source>Shrinkage β</source>
        <translation>收缩系数 β</translation>
    </message>
    <message>
        <source>Moves each covariance towards a sphere, after any pooling: (1 − β)Σ + βσ²I.</source>
        <translation>在合并之后，使各协方差向球形收缩：(1 − β)Σ + βσ²I。</translation>
    </message>
    <message>
        <source>Shrink to</source>
        <translation>收缩目标</translation>
    </message>
    <message>
        <source>σ² is the mean of Σ&apos;s diagonal, as Friedman has it; or 1 in the units trained on, as Duda has it.</source>
        <translation>σ² 取 Σ 对角线的均值（Friedman 的做法）；或按训练所用单位取 1（Duda 的做法）。</translation>
    </message>
    <message>
        <source>Mean variance</source>
        <translation>平均方差</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>单位矩阵</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Estimated from the rows, or typed in the data&apos;s own units: a row for each class.</source>
        <translation>由样本估计，或按数据原单位输入：每类一行。</translation>
    </message>
    <message>
        <source>Covariances</source>
        <translation>协方差矩阵</translation>
    </message>
    <message>
        <source>Estimated from the rows, or typed in the data&apos;s own units: a matrix for each class.</source>
        <translation>由样本估计，或按数据原单位输入：每类一个矩阵。</translation>
    </message>
    <message>
        <source>Gaussians per class</source>
        <translation>每类分量数</translation>
    </message>
    <message>
        <source>How many Gaussians EM fits to the rows of each class.</source>
        <translation>EM 对每类样本拟合多少个高斯分量。</translation>
    </message>
    <message>
        <source>Added to the count of each value, so that one that a class never had is not impossible.</source>
        <translation>加到每个取值的计数上，使某类中未出现的取值概率不为零。</translation>
    </message>
    <message>
        <source>Window shape</source>
        <translation>窗函数</translation>
    </message>
    <message>
        <source>With r = ‖x − xᵢ‖/h: exp(−r²/2); a cube of side h; a ball of radius h; 1 − r; 1 − r²; or exp(−r). Where no window reaches, the priors decide.</source>
        <translation>记 r = ‖x − xᵢ‖/h：exp(−r²/2)；边长为 h 的立方体；半径为 h 的球；1 − r；1 − r²；或 exp(−r)。没有窗覆盖之处由先验决定。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>方窗</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>超球窗</translation>
    </message>
    <message>
        <source>Triangular</source>
        <translation>三角窗</translation>
    </message>
    <message>
        <source>Epanechnikov</source>
        <translation>Epanechnikov 窗</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数窗</translation>
    </message>
    <message>
        <source>The width of each window, in the units trained on: a Gaussian&apos;s standard deviation, a cube&apos;s side, or a radius. Auto gives it the standard deviation of Scott&apos;s rule.</source>
        <translation>每个窗的宽度，按训练所用单位：高斯窗的标准差、方窗的边长或半径。“自动”使其标准差符合 Scott 规则。</translation>
    </message>
    <message>
        <source>The cost of each decision for each true class. In a file, losses[i][j] decides i when j is true.</source>
        <translation>每个真实类别下各决策的损失。在文件中，losses[i][j] 是真实类别为 j 时判为 i 的损失。</translation>
    </message>
    <message>
        <source>error ≤ {bound}, if these Gaussians are the true densities</source>
        <translation>若这些高斯分布就是真实密度，则错误率 ≤ {bound}</translation>
    </message>
    <message>
        <source>0/0, so the densities do not tell the classes apart here</source>
        <translation>0/0，此处密度无法区分类别</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>A value above this, in the data&apos;s own units, counts as 1. Auto is the middle of each feature&apos;s range. Features that are already 0 or 1 stay as they are.</source>
        <translation>大于此值（按数据原始单位）记为 1。“自动”取各特征取值范围的中点。已是 0 或 1 的特征保持不变。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Bandwidth h</source>
        <translation>窗宽 h</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>决策准则</translation>
    </message>
    <message>
        <source>Minimum error</source>
        <translation>最小错误率</translation>
    </message>
    <message>
        <source>Reject loss</source>
        <translation>拒绝损失</translation>
    </message>
    <message>
        <source>The cost of not deciding. A point is rejected when every class has a higher risk than this.</source>
        <translation>不作判决的损失。各类的风险都高于此值时，拒绝该点。</translation>
    </message>
    <message>
        <source>Typed means and covariances are of the features themselves. Switch the reduction off.</source>
        <translation>输入的均值和协方差针对的是原始特征。请关闭降维。</translation>
    </message>
    <message>
        <source>Estimated the densities; deciding by minimum error.</source>
        <translation>已估计概率密度，按最小错误率决策。</translation>
    </message>
    <message>
        <source>Estimated the densities; deciding by minimum risk.</source>
        <translation>已估计概率密度，按最小风险决策。</translation>
    </message>
    <message>
        <source>The loss table is {given} × {given}, for {needed} classes. Give a row and a column for each.</source>
        <translation>损失表为 {given} × {given}，但有 {needed} 个类别。请为每类各给一行一列。</translation>
    </message>
    <message>
        <source>Degree {degree} makes {count:,} terms of these features, and the limit is {most:,}. Choose fewer features or a lower degree, or use the SVM with a kernel.</source>
        <translation>这些特征的 {degree} 阶展开有 {count:,} 项，上限为 {most:,}。请减少特征、降低阶数，或改用带核函数的支持向量机。</translation>
    </message>
    <message>
        <source>A feature is so far from 0 that its powers lose their digits. Switch Standardise on.</source>
        <translation>某个特征离 0 太远，求幂后会丢失精度。请勾选“标准化”。</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>展开项</translation>
    </message>
    <message>
        <source>This method takes at most {most:,} training rows, and there are {rows:,}.</source>
        <translation>此方法最多接受 {most:,} 个训练样本，现有 {rows:,} 个。</translation>
    </message>
    <message>
        <source>This method would factor a {side:,} × {side:,} matrix, and its limit is {most:,}. Choose fewer features, or use the perceptron, nearest mean, or Bayes with a diagonal covariance.</source>
        <translation>此方法需要分解 {side:,} × {side:,} 的矩阵，上限为 {most:,} 阶。请减少特征，或改用感知器、最小距离分类器或对角协方差的贝叶斯决策。</translation>
    </message>
    <message>
        <source>Discriminants</source>
        <translation>判别函数</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余各类</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} 对 {second}</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>子问题</translation>
    </message>
    <message>
        <source>votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>the class with the largest sum of g in its favour wins</source>
        <translation>取支持该类的 g 之和最大的类别</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>{name}: the largest g, {value}</source>
        <translation>{name}：g 最大，为 {value}</translation>
    </message>
    <message>
        <source>{classes:,} classes make {count:,} two-class problems, and the limit is {most}. Choose fewer classes, or use Bayes or KNN.</source>
        <translation>{classes:,} 个类别构成 {count:,} 个两类问题，上限为 {most}。请减少类别，或改用贝叶斯决策或 k 近邻。</translation>
    </message>
    <message>
        <source>{some} of {count} two-class problems proved that no line exists: {names}.</source>
        <translation>{count} 个两类问题中有 {some} 个已证明不存在能完全分开两类的直线：{names}。</translation>
    </message>
    <message>
        <source>{some} of {count} two-class problems ran to the limit.</source>
        <translation>{count} 个两类问题中有 {some} 个达到上限。</translation>
    </message>
    <message>
        <source>Solved {count} two-class problems.</source>
        <translation>已求解 {count} 个两类问题。</translation>
    </message>
    <message>
        <source>All {count} two-class problems converged.</source>
        <translation>{count} 个两类问题全部收敛。</translation>
    </message>
    <message>
        <source>The features are so small that ½‖w‖² outweighs the rows, and w stays near 0. Standardise, or raise C.</source>
        <translation>特征的数值过小，½‖w‖² 远大于样本的损失，w 始终接近 0。请标准化或增大 C。</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>样本 {number}</translation>
    </message>
    <message>
        <source>criterion Σ −y·g</source>
        <translation>准则函数 Σ −y·g</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>错分数</translation>
    </message>
    <message>
        <source>Converged after {updates}.</source>
        <translation>经 {updates}后收敛。</translation>
    </message>
    <message>
        <source>Stopped at the limit, after {updates}, with no mistakes but rows within the margin.</source>
        <translation>经过 {updates}后在上限处停止：没有错分，但仍有行位于间隔之内。</translation>
    </message>
    <message>
        <source>Mistakes are left at the limit of {updates}.</source>
        <translation>达到 {updates}的上限时仍有错分。</translation>
    </message>
    <message>
        <source>Mistakes are left after {updates}, at the limit of epoch {epochs:,}.</source>
        <translation>已达 {epochs:,} 轮上限，经 {updates}后仍有错分。</translation>
    </message>
    <message>
        <source>criterion Σ (m − y·g)</source>
        <translation>准则 Σ (m − y·g)</translation>
    </message>
    <message>
        <source>Fuzzy c-means</source>
        <translation>模糊 c 均值</translation>
    </message>
    <message>
        <source>Each row is shared among the centres by nearness, then each centre goes to its weighted mean</source>
        <translation>按远近把每个样本分摊给各中心，再把每个中心移到加权均值处</translation>
    </message>
    <message>
        <source>Like k-means, but a row belongs to every cluster a little, and most to the nearest. Each centre is the mean of all the rows, weighted by their memberships u to the power b.</source>
        <translation>与 k 均值相似，但每个样本对每个簇都有一定的隶属度，对最近的簇最大。每个中心是所有样本的加权均值，权重为隶属度 u 的 b 次方。</translation>
    </message>
    <message>
        <source>Rows between two centres stay shared. Raise b and the sharing spreads; near 1 it is k-means.</source>
        <translation>两个中心之间的样本始终由两者分摊。b 越大，分摊的范围越广；b 接近 1 时就是 k 均值。</translation>
    </message>
    <message>
        <source>With many features or a large b all the memberships become alike, and the centres run together. Like k-means, it expects round groups.</source>
        <translation>特征很多或 b 很大时，各隶属度趋于相同，中心会重合。与 k 均值一样，它假定各簇呈球形。</translation>
    </message>
    <message>
        <source>Fuzziness b</source>
        <translation>模糊指数 b</translation>
    </message>
    <message>
        <source>The power of the memberships, which some books call m. A larger one shares the rows more evenly.</source>
        <translation>隶属度的幂次，有的书记作 m。它越大，样本分摊得越均匀。</translation>
    </message>
    <message>
        <source>Stop when no membership changes by more than this.</source>
        <translation>所有隶属度的变化都不超过此值时停止。</translation>
    </message>
    <message>
        <source>row {row} changes most, by {change}</source>
        <translation>第 {row} 行变化最大，为 {change}</translation>
    </message>
    <message>
        <source>row {row} is the most evenly shared</source>
        <translation>第 {row} 行分摊得最均匀</translation>
    </message>
    <message>
        <source>assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>隶属度</translation>
    </message>
    <message>
        <source>{shares}, since the row is exactly on a centre</source>
        <translation>{shares}，因为该样本恰好在中心上</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>{centre}: it has no share of any row, so it stays</source>
        <translation>{centre}：所有样本对它的隶属度都为 0，所以它不动</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>largest change of u</source>
        <translation>u 的最大变化</translation>
    </message>
    <message>
        <source>The memberships were still changing at the limit. Raise Max epochs.</source>
        <translation>达到上限时隶属度仍在变化。请增大最大轮数。</translation>
    </message>
    <message>
        <source>Centres {first} and {second} have run together. Lower the fuzziness, or try another start.</source>
        <translation>中心 {first} 和 {second} 重合了。请减小模糊指数，或换一组初始中心。</translation>
    </message>
    <message>
        <source>No membership changes by more than {tolerance} any more.</source>
        <translation>隶属度的变化都已不超过 {tolerance}。</translation>
    </message>
    <message>
        <source>Class means</source>
        <translation>类均值</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>样本顺序</translation>
    </message>
    <message>
        <source>Visit the rows as they stand, in a new random order each epoch, or in one random order throughout.</source>
        <translation>按原有顺序访问各行，或每轮重新随机排序，或始终使用同一个随机顺序。</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>依次循环</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>Shuffled once</source>
        <translation>只打乱一次</translation>
    </message>
    <message>
        <source>Visit the rows as they stand, in a new random order each epoch, or in one random order throughout. Random mistake draws rows until one needs correcting, so each of those is as likely; n draws are an epoch.</source>
        <translation>按原有顺序访问各行，或每轮重新随机排序，或始终使用同一个随机顺序。“随机错分样本”不断随机抽取，直到抽到需要修正的行，因此这些行机会均等；抽取 n 次为一轮。</translation>
    </message>
    <message>
        <source>Random mistake</source>
        <translation>随机错分样本</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>修正方式</translation>
    </message>
    <message>
        <source>Add up the corrections of all rows into one update, or update after each row.</source>
        <translation>把所有样本的修正量合为一次更新，或每个样本更新一次。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Single sample</source>
        <translation>单样本</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{name} cannot be {value}. Use {allowed}.</source>
        <translation>{name} 不能为 {value}。应为：{allowed}。</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low} 到 {high} 的整数</translation>
    </message>
    <message>
        <source>a number from {low} to {high}</source>
        <translation>{low} 到 {high} 的数</translation>
    </message>
    <message>
        <source>a list of numbers from {low} to {high}</source>
        <translation>由 {low} 到 {high} 的数组成的列表</translation>
    </message>
    <message>
        <source>a list of 1 to {most} whole numbers from {low} to {high}</source>
        <translation>1 到 {most} 个整数，每个在 {low} 到 {high} 之间</translation>
    </message>
    <message>
        <source>a list [w…, b]</source>
        <translation>列表 [w…, b]</translation>
    </message>
    <message>
        <source>a list with a number from {low} to {high} for each class</source>
        <translation>一个列表，每类一个 {low} 到 {high} 的数</translation>
    </message>
    <message>
        <source>a square table of numbers from {low} to {high}, a row for each class</source>
        <translation>由 {low} 到 {high} 的数组成的方阵，每类一行</translation>
    </message>
    <message>
        <source>a table of numbers, a row for each class</source>
        <translation>一张数表，每类一行</translation>
    </message>
    <message>
        <source>a table of numbers, a row for each cluster</source>
        <translation>数值表，每个簇一行</translation>
    </message>
    <message>
        <source>a list of square tables of numbers, one for each class</source>
        <translation>一组方阵，每类一个</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>How likely each class is before x is seen. Typed priors are scaled to sum to 1.</source>
        <translation>观测到 x 之前各类出现的概率。输入的先验概率会归一化，使总和为 1。</translation>
    </message>
    <message>
        <source>Class frequencies</source>
        <translation>按样本比例</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>There are {given} priors for {needed} classes. Give one for each.</source>
        <translation>给出了 {given} 个先验概率，但有 {needed} 个类别。请每类给一个。</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>The size of each correction.</source>
        <translation>每次修正的步长。</translation>
    </message>
    <message>
        <source>Max epochs</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Stop after this many passes over the rows.</source>
        <translation>遍历样本达到这么多轮后停止。</translation>
    </message>
    <message>
        <source>Max iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>Max updates</source>
        <translation>最大更新次数</translation>
    </message>
    <message>
        <source>Also stop after this many changes to the weights, even within an epoch.</source>
        <translation>权重更新达到此次数时也停止，即使一轮尚未结束。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始权值</translation>
    </message>
    <message>
        <source>The first weights, in the units trained on. Random is 0.1 × a normal draw; typed is w₁, w₂, …, b.</source>
        <translation>最初的权值，按训练所用单位计。“随机”为 0.1 × 正态随机数；手动输入的顺序为 w₁，w₂，…，b。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>全 0</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>全 1</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>With the bias off, b stays 0. End the typed start with 0, or turn the bias on.</source>
        <translation>关闭偏置时 b 恒为 0。请让输入的初始值以 0 结尾，或开启偏置。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>The typed start has {given} numbers. Give {needed}: a weight for each feature, then the bias.</source>
        <translation>输入的初始权值有 {given} 个数，应为 {needed} 个：每个特征一个权值，最后是偏置。</translation>
    </message>
    <message>
        <source>Perceptrons</source>
        <translation>感知器类方法</translation>
    </message>
    <message>
        <source>Probabilistic</source>
        <translation>概率方法</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离方法</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证选择</translation>
    </message>
    <message>
        <source>Choose this setting by cross-validation inside the training rows, then train on them all with it.</source>
        <translation>在训练样本内部用交叉验证选择此参数，再用选出的值在全部训练样本上训练。</translation>
    </message>
    <message>
        <source>Reduce by</source>
        <translation>降维方法</translation>
    </message>
    <message>
        <source>Train on a few axes, found from the training rows: those of most variance (PCA, or K-L), or those that best part the classes.</source>
        <translation>只在由训练样本求得的少数几个轴上训练：方差最大的轴（PCA，即 K-L 变换），或最能区分各类的轴。</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>Axes kept</source>
        <translation>保留轴数</translation>
    </message>
    <message>
        <source>How many of the axes to train on. With c classes there are at most c − 1 discriminant axes.</source>
        <translation>用于训练的轴数。c 个类别至多有 c − 1 个判别轴。</translation>
    </message>
    <message>
        <source>The one with the fewest mistakes on the held-out folds wins. Of several, the first does.</source>
        <translation>在各留出折上错分最少的值胜出；并列时取第一个。</translation>
    </message>
    <message>
        <source>Inner folds</source>
        <translation>内层折数</translation>
    </message>
    <message>
        <source>The training rows of each class are shuffled and dealt into this many folds.</source>
        <translation>每类的训练样本打乱后轮流分入这么多折。</translation>
    </message>
    <message>
        <source>1 update</source>
        <translation>1 次更新</translation>
    </message>
    <message>
        <source>{count:,} updates</source>
        <translation>{count:,} 次更新</translation>
    </message>
    <message>
        <source>The classes have the same mean, so no direction separates them. Try other features, or KNN.</source>
        <translation>各类均值相同，没有能分开它们的方向。请换用其他特征，或改用 k 近邻。</translation>
    </message>
    <message>
        <source>Many classes</source>
        <translation>多类问题</translation>
    </message>
    <message>
        <source>Each class against the rest, where the largest g wins; or every pair of classes, which then vote.</source>
        <translation>每类对其余各类，取 g 最大的类别；或各类两两分类，再投票。</translation>
    </message>
    <message>
        <source>One against the rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>一对一</translation>
    </message>
    <message>
        <source>Feature degree</source>
        <translation>多项式阶数</translation>
    </message>
    <message>
        <source>Also train on products of up to this many features, such as x₁² and x₁·x₂, so the boundary can curve.</source>
        <translation>把不超过此阶数的特征乘积（如 x₁² 和 x₁·x₂）也用于训练，使决策面可以弯曲。</translation>
    </message>
    <message>
        <source>No feature has values on both sides of the threshold, so the priors decide. Set it to Auto.</source>
        <translation>没有哪个特征在阈值两侧都有取值，因此只由先验概率决定。请把阈值设为“自动”。</translation>
    </message>
    <message>
        <source>as 0 or 1</source>
        <translation>二值化</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>各特征的阈值</translation>
    </message>
    <message>
        <source>1 above</source>
        <translation>大于此值为 1</translation>
    </message>
    <message>
        <source>reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Posteriors and risks</source>
        <translation>后验概率与风险</translation>
    </message>
    <message>
        <source>{name}: the largest posterior, {value}</source>
        <translation>{name}：后验概率最大，为 {value}</translation>
    </message>
    <message>
        <source>{name}: the least risk, {value}</source>
        <translation>{name}：风险最小，为 {value}</translation>
    </message>
    <message>
        <source>Bhattacharyya bound</source>
        <translation>Bhattacharyya 界</translation>
    </message>
    <message>
        <source>priors</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>probability of error</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>likelihood ratio</source>
        <translation>似然比</translation>
    </message>
    <message>
        <source>log form</source>
        <translation>对数形式</translation>
    </message>
    <message>
        <source>The covariance is singular for {classes}. Directions without scatter were given {share} of the overall variance.</source>
        <translation>{classes} 的协方差矩阵奇异。离散度为零的方向已取总体方差的 {share}。</translation>
    </message>
    <message>
        <source>Mahalanobis distance</source>
        <translation>马氏距离</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Covariance of {name}</source>
        <translation>{name} 的协方差矩阵</translation>
    </message>
    <message>
        <source>Shared covariance</source>
        <translation>共同的协方差矩阵</translation>
    </message>
    <message>
        <source>degrees of freedom of Student&apos;s t</source>
        <translation>t 分布的自由度</translation>
    </message>
    <message>
        <source>Every prediction reads every row. Use the Gaussian density or KNN, or fewer rows.</source>
        <translation>每次预测都要用到全部样本。请改用正态分布或 k 近邻，或减少样本。</translation>
    </message>
    <message>
        <source>rows in the window</source>
        <translation>窗内样本</translation>
    </message>
    <message>
        <source>bandwidth h</source>
        <translation>窗宽 h</translation>
    </message>
    <message>
        <source>eigenvalues of Sw⁻¹Sb</source>
        <translation>Sw⁻¹Sb 的特征值</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Solve Sb w = λ Sw w, project on those directions, and take the nearest mean</source>
        <translation>求解 Sb w = λ Sw w，投影到这些方向上，再取最近的均值</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>投影方向</translation>
    </message>
    <message>
        <source>Within-class scatter Sw</source>
        <translation>类内离散度矩阵 Sw</translation>
    </message>
    <message>
        <source>Between-class scatter Sb</source>
        <translation>类间离散度矩阵 Sb</translation>
    </message>
    <message>
        <source>Sw is singular. Directions without scatter were given {share} of the overall variance.</source>
        <translation>Sw 奇异。离散度为零的方向已取总体方差的 {share}。</translation>
    </message>
    <message>
        <source>Solved in closed form.</source>
        <translation>已求得解析解。</translation>
    </message>
    <message>
        <source>Dual perceptron</source>
        <translation>对偶感知器</translation>
    </message>
    <message>
        <source>If y·(Σ α·y·G + b) ≤ 0: α ← α + η, b ← b + η·y</source>
        <translation>若 y·(Σ α·y·G + b) ≤ 0：α ← α + η，b ← b + η·y</translation>
    </message>
    <message>
        <source>The perceptron&apos;s weights are a sum of the rows it got wrong. Counting those mistakes in α needs only dot products between rows, which is the door to kernels.</source>
        <translation>感知器的权向量是历次错分样本之和。用 α 记录错分次数，就只需要样本间的内积，核方法由此而来。</translation>
    </message>
    <message>
        <source>The line takes the perceptron&apos;s path. The rows near the boundary collect the largest α.</source>
        <translation>分界线的变化过程与感知器相同。靠近决策面的样本 α 最大。</translation>
    </message>
    <message>
        <source>Like the perceptron, it never settles when no line separates the classes.</source>
        <translation>与感知器一样，线性不可分时不收敛。</translation>
    </message>
    <message>
        <source>If {test}: {change}</source>
        <translation>若 {test}：{change}</translation>
    </message>
    <message>
        <source>The Gram matrix has a cell for every pair. The perceptron finds the same line.</source>
        <translation>Gram 矩阵要为每对样本存一个值。感知器能求得同一条分界线。</translation>
    </message>
    <message>
        <source>rows with α &gt; 0</source>
        <translation>α &gt; 0 的样本</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>the row&apos;s α</source>
        <translation>该样本的 α</translation>
    </message>
    <message>
        <source>projected means</source>
        <translation>投影后的均值</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Fisher 线性判别</translation>
    </message>
    <message>
        <source>w = Sw⁻¹(m₁ − m₂), then a threshold on w·x</source>
        <translation>w = Sw⁻¹(m₁ − m₂)，再对 w·x 取阈值</translation>
    </message>
    <message>
        <source>Project the rows on the direction that puts the class means far apart beside the spread within each class, then cut it with a threshold.</source>
        <translation>把样本投影到一个方向上，使类均值之差相对于类内离散度最大，再用阈值分开。</translation>
    </message>
    <message>
        <source>The direction is not the one between the means: it leans away from where the classes spread.</source>
        <translation>投影方向并非两均值的连线：它会避开各类散布较大的方向。</translation>
    </message>
    <message>
        <source>It needs classes whose means differ, and does best when they spread alike.</source>
        <translation>要求各类均值不同；各类散布相近时效果最好。</translation>
    </message>
    <message>
        <source>Midway between the projected means; their mean weighted by class size; or the midpoint − ln(P₁/P₂)/(N − 2).</source>
        <translation>投影均值的中点；按各类样本数加权的均值；或中点 − ln(P₁/P₂)/(N − 2)。</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Weighted mean</source>
        <translation>加权均值</translation>
    </message>
    <message>
        <source>With priors</source>
        <translation>计入先验概率</translation>
    </message>
    <message>
        <source>Multiple discriminants</source>
        <translation>多重判别</translation>
    </message>
    <message>
        <source>Project on the directions that part all the classes best, and take the nearest mean; or each class against the rest; or every pair, which then vote.</source>
        <translation>投影到最能分开所有类别的方向上，再取最近的均值；或每类对其余各类；或两两分类，再投票。</translation>
    </message>
    <message>
        <source>Sw is singular: w is a direction in which the classes differ and neither scatters.</source>
        <translation>Sw 奇异：在 w 方向上两类有差别，而类内离散度均为零。</translation>
    </message>
    <message>
        <source>Sw is singular (constant or dependent features), so it is inverted where it has scatter.</source>
        <translation>Sw 奇异（特征为常数或线性相关），因此只在离散度非零的方向上求逆。</translation>
    </message>
    <message>
        <source>Ho–Kashyap</source>
        <translation>Ho–Kashyap 算法</translation>
    </message>
    <message>
        <source>e = Ya − m;  m ← m + η(e + |e|);  a = Y⁺m</source>
        <translation>e = Ya − m；m ← m + η(e + |e|)；a = Y⁺m</translation>
    </message>
    <message>
        <source>Least squares punishes a row for being too far on the right side. Ho–Kashyap raises such a row&apos;s target, its margin, and solves again.</source>
        <translation>最小二乘会惩罚在正确一侧离得太远的样本。Ho–Kashyap 算法提高这类样本的目标值（即余量），再重新求解。</translation>
    </message>
    <message>
        <source>Margins only grow, and J only falls. If no part of e is positive, no line separates the classes.</source>
        <translation>余量只增不减，J 只降不升。若 e 非零且没有正分量，则线性不可分。</translation>
    </message>
    <message>
        <source>When the classes are barely separable, or barely not, either verdict takes many iterations.</source>
        <translation>两类勉强可分或勉强不可分时，都要迭代很多次才有结论。</translation>
    </message>
    <message>
        <source>How fast the margins grow.</source>
        <translation>余量增长的快慢。</translation>
    </message>
    <message>
        <source>First margin</source>
        <translation>初始余量</translation>
    </message>
    <message>
        <source>Every row&apos;s margin at the start.</source>
        <translation>每个样本开始时的余量。</translation>
    </message>
    <message>
        <source>Its history holds a margin for every row. Use the pseudo-inverse or the SVM, or fewer rows.</source>
        <translation>其训练记录要保存每个样本的余量。请改用伪逆或支持向量机，或减少样本。</translation>
    </message>
    <message>
        <source>Margins and errors</source>
        <translation>余量与误差</translation>
    </message>
    <message>
        <source>Stopped at the limit, iteration {count:,}, with neither a separating line nor a proof that there is none. Allow more iterations.</source>
        <translation>已达 {count:,} 次迭代的上限，既未找到分界线，也未能证明它不存在。请增加迭代次数。</translation>
    </message>
    <message>
        <source>Converged at iteration {count:,} with no positive part left in e. That proves that no line separates these classes.</source>
        <translation>第 {count:,} 次迭代时收敛，e 已没有正分量。这证明两类线性不可分。</translation>
    </message>
    <message>
        <source>Converged at iteration {count:,}: every y·g is positive, so the line separates.</source>
        <translation>第 {count:,} 次迭代时收敛：所有 y·g 均为正，两类已被分开。</translation>
    </message>
    <message>
        <source>new m</source>
        <translation>新的 m</translation>
    </message>
    <message>
        <source>A kernel compares every pair of rows. Use the linear kernel with a feature degree.</source>
        <translation>核函数要比较每一对样本。请改用线性核，并设置多项式阶数。</translation>
    </message>
    <message>
        <source>The kernel&apos;s values are too large to solve with. Standardise, or lower the degree or gamma.</source>
        <translation>核函数值过大，无法求解。请标准化，或减小阶数或 γ。</translation>
    </message>
    <message>
        <source>This kernel cannot separate these classes with a hard margin. Switch Hard margin off.</source>
        <translation>此核函数无法以硬间隔分开这些类别。请取消“硬间隔”。</translation>
    </message>
    <message>
        <source>Reached the optimum with {count:,} support vectors.</source>
        <translation>已求得最优解，有 {count:,} 个支持向量。</translation>
    </message>
    <message>
        <source>The solver stopped short of the optimum. Standardise, or use a lower C, degree or gamma.</source>
        <translation>求解器未达到最优解。请标准化，或减小 C、阶数或 γ。</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>k nearest neighbours</source>
        <translation>k 近邻</translation>
    </message>
    <message>
        <source>The majority class among the k nearest rows</source>
        <translation>取 k 个最近邻中占多数的类别</translation>
    </message>
    <message>
        <source>Keep all the rows, and let the k nearest to a point vote on its class.</source>
        <translation>保存全部样本，由离待分类点最近的 k 个样本投票决定其类别。</translation>
    </message>
    <message>
        <source>A small k follows every stray row. A large k smooths the regions.</source>
        <translation>k 小时易受离群样本影响；k 大时决策域更平滑。</translation>
    </message>
    <message>
        <source>A feature in large units drowns the others, and with many features all rows are about equally far.</source>
        <translation>数值大的特征会淹没其他特征；特征很多时，所有样本的距离都差不多。</translation>
    </message>
    <message>
        <source>no training</source>
        <translation>无需训练</translation>
    </message>
    <message>
        <source>How many neighbours vote. Rows tied with the k-th vote too. Auto is 10, or the number of rows in the smallest class if that is fewer.</source>
        <translation>参与投票的近邻个数。与第 k 个距离相同的样本也参与投票。自动取 10；若最小类别的样本数更少，则取该样本数。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The straight-line distance; the sum of the differences; the largest difference; 1 − cos of the angle at the origin; or the distance in units of the classes&apos; shared covariance.</source>
        <translation>直线距离；各差值之和；最大差值；1 减去原点处夹角的余弦；或以各类共享协方差为单位的距离。</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫距离</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Mahalanobis</source>
        <translation>马氏</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>One vote for each neighbour, or 1/distance.</source>
        <translation>每个近邻一票，或按距离的倒数加权。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>By distance</source>
        <translation>按距离加权</translation>
    </message>
    <message>
        <source>With over {count} features it compares every pair of rows. Use fewer rows or features.</source>
        <translation>特征超过 {count} 个时，需要比较每一对样本。请减少样本或特征。</translation>
    </message>
    <message>
        <source>k is lowered to {rows}, the number of training rows.</source>
        <translation>k 已降为训练样本数 {rows}。</translation>
    </message>
    <message>
        <source>Stored {rows:,} rows; there is nothing to train.</source>
        <translation>已保存 {rows:,} 个样本，无需训练。</translation>
    </message>
    <message>
        <source>voters</source>
        <translation>投票样本</translation>
    </message>
    <message>
        <source>{count}, as some tie with the k-th</source>
        <translation>{count} 个，因有样本与第 k 个等距</translation>
    </message>
    <message>
        <source>the class with the nearest member wins</source>
        <translation>取最近样本所属的类别</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>criterion Σ (rival&apos;s g − own g)</source>
        <translation>准则函数 Σ（竞争类的 g − 本类的 g）</translation>
    </message>
    <message>
        <source>criterion Σ (m + rival&apos;s g − own g)</source>
        <translation>准则 Σ (m + 对手的 g − 本类的 g)</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>错分</translation>
    </message>
    <message>
        <source>correct, no change</source>
        <translation>正确，不修正</translation>
    </message>
    <message>
        <source>own g, rival&apos;s g</source>
        <translation>本类 g，竞争类 g</translation>
    </message>
    <message>
        <source>rival</source>
        <translation>竞争类</translation>
    </message>
    <message>
        <source>LMS (gradient descent)</source>
        <translation>最小均方（LMS）</translation>
    </message>
    <message>
        <source>w ← w + η·Σ(y − g)·x descends J = ½Σ(g − y)²</source>
        <translation>w ← w + η·Σ(y − g)·x 使 J = ½Σ(g − y)² 下降</translation>
    </message>
    <message>
        <source>Reach the least-squares line by small steps down the slope of the squared error.</source>
        <translation>沿平方误差的负梯度方向小步前进，逼近最小二乘解。</translation>
    </message>
    <message>
        <source>J falls towards the dashed floor, which is the pseudo-inverse&apos;s. Near the stable limit the path zigzags.</source>
        <translation>J 逐渐降向虚线，即伪逆解的最小值。学习率接近稳定上限时，路径呈锯齿形。</translation>
    </message>
    <message>
        <source>Above the stable rate it diverges, and with features of very different sizes it crawls.</source>
        <translation>学习率超过稳定上限就会发散；各特征量级悬殊时收敛极慢。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Converged when J is within this share of n/2, its value at w = 0, of the least possible J.</source>
        <translation>J 与其最小值之差不超过 n/2（w = 0 时的 J）的这一比例时，视为收敛。</translation>
    </message>
    <message>
        <source>Target loss</source>
        <translation>目标损失</translation>
    </message>
    <message>
        <source>Also stop as soon as J is this low.</source>
        <translation>J 降到此值时也立即停止。</translation>
    </message>
    <message>
        <source>For each row: w ← w + η·(y − g)·x</source>
        <translation>对每个样本：w ← w + η·(y − g)·x</translation>
    </message>
    <message>
        <source>{change} descends {criterion}</source>
        <translation>{change} 使 {criterion} 下降</translation>
    </message>
    <message>
        <source>The step size. Auto is 1/λmax of XᵀX for batch, and a quarter of that for single samples. Plain batch descent diverges above 2/λmax. Momentum takes the same Auto, or a tenth for single samples. Adagrad, RMSProp and Adam move each weight by about η, so their Auto shrinks as the features grow.</source>
        <translation>步长。“自动”在批量方式下取 XᵀX 的 1/λmax，单样本方式下取其四分之一。普通的批量下降在超过 2/λmax 时发散。动量法的“自动”与此相同，单样本方式下取其十分之一。Adagrad、RMSProp 和 Adam 每步使每个权重移动约 η，因此特征越大，其“自动”值越小。</translation>
    </message>
    <message>
        <source>No line reaches the target loss: the least possible J is {least}.</source>
        <translation>任何分界线都达不到目标损失：J 的最小值为 {least}。</translation>
    </message>
    <message>
        <source>η = {rate}; the stable limit is {limit}</source>
        <translation>η = {rate}；稳定上限为 {limit}</translation>
    </message>
    <message>
        <source>Diverged: the rate {rate} is above the stable limit, {limit}. Lower it, or set it to Auto.</source>
        <translation>发散：学习率 {rate} 超过稳定上限 {limit}。请调低，或设为“自动”。</translation>
    </message>
    <message>
        <source>Stopped at the limit, iteration {count:,}, with J = {loss}; the least is {least}. Standardising or more iterations will bring it closer.</source>
        <translation>已达 {count:,} 次迭代的上限，J = {loss}，最小值为 {least}。标准化或增加迭代次数可以更接近。</translation>
    </message>
    <message>
        <source>Stopped at the limit, iteration {count:,}, with J = {loss}.</source>
        <translation>迭代到上限 {count:,} 次后停止，J = {loss}。</translation>
    </message>
    <message>
        <source>Reached the target at iteration {count:,}, with J = {loss}.</source>
        <translation>第 {count:,} 次迭代时达到目标，J = {loss}。</translation>
    </message>
    <message>
        <source>Converged at iteration {count:,}, with J = {loss}; the least is {least}.</source>
        <translation>第 {count:,} 次迭代时收敛，J = {loss}，最小值为 {least}。</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Minimise ½‖w‖² + C·Σ ln(1 + exp(−y·g))</source>
        <translation>最小化 ½‖w‖² + C·Σ ln(1 + exp(−y·g))</translation>
    </message>
    <message>
        <source>Read σ(g) as the probability of the first class, and choose the line that makes the labels likeliest while keeping w short.</source>
        <translation>把 σ(g) 看作第一类的概率，在限制 ‖w‖ 的同时，选取使标签似然最大的分界线。</translation>
    </message>
    <message>
        <source>Newton&apos;s method needs a handful of steps where gradient descent needs thousands.</source>
        <translation>牛顿法只需几步，梯度下降却要几千步。</translation>
    </message>
    <message>
        <source>It draws only a line. On separable classes a large C makes it sure of itself far too soon.</source>
        <translation>只能得到线性决策面。线性可分时，C 太大会使后验概率过于接近 0 或 1。</translation>
    </message>
    <message>
        <source>The weight of the log-loss. A smaller C gives a shorter w. None is plain maximum likelihood: J is the mean log-loss, and the weights get standard errors.</source>
        <translation>对数损失的权重。C 越小，‖w‖ 越小。“无”即普通的最大似然：J 为平均对数损失，并给出权重的标准误。</translation>
    </message>
    <message>
        <source>Newton&apos;s method uses the curvature of J too. Gradient descent only follows its slope, and stochastic descent the slope for one row at a time.</source>
        <translation>牛顿法还利用 J 的曲率。梯度下降只沿其斜率前进，随机梯度下降每次只沿一行的斜率前进。</translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>The step size. Auto is 1 over the most that J can curve, at which gradient descent can only lower it. Stochastic descent spreads one such step over an epoch. Momentum takes the same, or a tenth for single rows. Adagrad, RMSProp and Adam move each weight by about η, so their Auto shrinks as the features grow.</source>
        <translation>步长。“自动”取 J 的最大曲率的倒数，此时梯度下降只会使 J 减小。随机梯度下降把这样的一步分摊到一轮之中。动量法取同样的值，逐行更新时取其十分之一。Adagrad、RMSProp 和 Adam 每步使每个权重移动约 η，因此特征越大，其“自动”值越小。</translation>
    </message>
    <message>
        <source>Min change</source>
        <translation>最小变化量</translation>
    </message>
    <message>
        <source>Also stop when an epoch moves (w, b) by less than this distance.</source>
        <translation>一轮中 (w, b) 移动的距离小于此值时也停止。</translation>
    </message>
    <message>
        <source>Each class against the rest, where the largest g wins; every pair, which then vote; or softmax, which trains all the classes together and gives each a probability.</source>
        <translation>每类对其余各类，取 g 最大的类别；两两分类，再投票；或用 Softmax 同时训练所有类别，并给出每类的概率。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax 回归</translation>
    </message>
    <message>
        <source>For each row: {change}</source>
        <translation>对每一行：{change}</translation>
    </message>
    <message>
        <source>Minimise the mean of ln(1 + exp(−y·g))</source>
        <translation>最小化 ln(1 + exp(−y·g)) 的均值</translation>
    </message>
    <message>
        <source>There is no optimum: a line separates the classes, so J keeps falling as w grows. Give C a value to get one.</source>
        <translation>不存在最优解：两类线性可分，w 越大 J 就越小。给 C 设一个数值即可得到最优解。</translation>
    </message>
    <message>
        <source>Stopped at the limit, in epoch {count:,}.</source>
        <translation>在第 {count:,} 轮达到上限而停止。</translation>
    </message>
    <message>
        <source>There is no optimum: a line separates the classes but for rows that lie on it, so J keeps falling as w grows. Give C a value to get one.</source>
        <translation>不存在最优解：除恰在直线上的行之外，两类可被一条直线分开，w 越大 J 就越小。给 C 设一个数值即可得到最优解。</translation>
    </message>
    <message>
        <source>Some features are constant or depend on others, so the weights have no standard errors.</source>
        <translation>有些特征是常数或与其他特征线性相关，因此权重没有标准误。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>J = ½‖w‖² + C·Σ log-loss</source>
        <translation>J = ½‖w‖² + C·Σ 对数损失</translation>
    </message>
    <message>
        <source>J = mean log-loss</source>
        <translation>J = 平均对数损失</translation>
    </message>
    <message>
        <source>Diverged: J grows at this rate. Lower it, or set it to Auto.</source>
        <translation>发散：此学习率下 J 不断增大。请调低，或设为“自动”。</translation>
    </message>
    <message>
        <source>Stopped at the limit, iteration {count:,}, with J = {loss}. If J is still falling, standardise or allow more iterations. If not, a lower rate comes closer.</source>
        <translation>在第 {count:,} 次迭代达到上限而停止，J = {loss}。若 J 仍在下降，请标准化或增加迭代次数；否则，减小学习率可更接近最优解。</translation>
    </message>
    <message>
        <source>Stopped at the limit of {updates}, with J = {loss}.</source>
        <translation>达到 {updates}的上限而停止，J = {loss}。</translation>
    </message>
    <message>
        <source>The weights all but stopped moving in epoch {count:,}, with J = {loss}.</source>
        <translation>第 {count:,} 轮时权重几乎不再变化，J = {loss}。</translation>
    </message>
    <message>
        <source>Stopped at the limit, iteration {count:,}, with J = {loss}. Standardise, allow more iterations, or use Newton&apos;s method.</source>
        <translation>已达 {count:,} 次迭代的上限，J = {loss}。请标准化、增加迭代次数，或改用牛顿法。</translation>
    </message>
    <message>
        <source>Reached the optimum at iteration {count:,}, with J = {loss}.</source>
        <translation>第 {count:,} 次迭代时达到最优，J = {loss}。</translation>
    </message>
    <message>
        <source>Nearest mean</source>
        <translation>最小距离分类器</translation>
    </message>
    <message>
        <source>The class whose mean is nearest</source>
        <translation>取均值最近的类别</translation>
    </message>
    <message>
        <source>Let each class&apos;s mean stand for the class, and give a point to the nearest mean.</source>
        <translation>用均值代表各类，把待分类点归入均值最近的一类。</translation>
    </message>
    <message>
        <source>In Euclidean distance, each boundary cuts the segment between two means in half, at a right angle.</source>
        <translation>在欧氏距离下，每条边界都垂直平分两个均值之间的线段。</translation>
    </message>
    <message>
        <source>It ignores how the classes spread, so long, tilted or unequally scaled classes mislead it.</source>
        <translation>它不考虑各类的散布，遇到狭长、倾斜或尺度不一的类别容易出错。</translation>
    </message>
    <message>
        <source>The straight-line distance; 1 − cos of the angle at the origin; or the distance in units of the classes&apos; shared covariance.</source>
        <translation>直线距离；1 减去原点处夹角的余弦；或以各类共享协方差为单位的距离。</translation>
    </message>
    <message>
        <source>All means at once</source>
        <translation>同时比较各均值</translation>
    </message>
    <message>
        <source>The nearest of all the means; each class against the rest; or every pair, which then vote.</source>
        <translation>取所有均值中最近的；每类对其余各类；或两两分类，再投票。</translation>
    </message>
    <message>
        <source>The means lie in one direction from the origin. Try another distance.</source>
        <translation>各类均值相对原点的方向相同。请换一种距离。</translation>
    </message>
    <message>
        <source>Distances to the means</source>
        <translation>到各均值的距离</translation>
    </message>
    <message>
        <source>nearest mean</source>
        <translation>最近的均值</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知器</translation>
    </message>
    <message>
        <source>If y·g ≤ 0: w ← w + η·y·x, b ← b + η·y</source>
        <translation>若 y·g ≤ 0：w ← w + η·y·x，b ← b + η·y</translation>
    </message>
    <message>
        <source>Look at one row at a time. If it is on the wrong side, add it to the weights with its sign, which turns the line towards putting it right.</source>
        <translation>每次考察一个样本。若被错分，就把它乘以类别符号加到权向量上，使分界线朝着纠正它的方向转动。</translation>
    </message>
    <message>
        <source>Each update helps the marked row and may hurt others, so the curves jump about before they reach zero.</source>
        <translation>每次更新有利于标出的样本，却可能不利于其他样本，所以曲线在降到零之前会上下跳动。</translation>
    </message>
    <message>
        <source>If no line separates the classes it never settles, and its last line may be a poor one.</source>
        <translation>若样本线性不可分，则算法不收敛，最后得到的分界线可能很差。</translation>
    </message>
    <message>
        <source>g = 0 is a mistake</source>
        <translation>g = 0 算作错分</translation>
    </message>
    <message>
        <source>When off, a row on the line counts as the second class, as it does in prediction.</source>
        <translation>不勾选时，分界线上的样本归入第二类，与预测时一致。</translation>
    </message>
    <message>
        <source>Linear machine</source>
        <translation>线性机器</translation>
    </message>
    <message>
        <source>Each class against the rest, where the largest g wins; every pair, which then vote; or a weight vector for each class, all trained together.</source>
        <translation>每类对其余各类，取 g 最大的类别；两两分类，再投票；或每类一个权向量，同时训练。</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋算法</translation>
    </message>
    <message>
        <source>The perceptron, keeping the best weights seen</source>
        <translation>运行感知器，保留迄今最好的权值</translation>
    </message>
    <message>
        <source>Run the perceptron, and keep a copy of the best weights it has passed through.</source>
        <translation>运行感知器，并把途中最好的一组权值存入“口袋”。</translation>
    </message>
    <message>
        <source>The current line goes on wandering. The pocket&apos;s line moves only when it is beaten, so its curve never rises.</source>
        <translation>当前分界线不断摆动。口袋中的分界线只在出现更好的权值时才改变，所以它的曲线从不上升。</translation>
    </message>
    <message>
        <source>It finds the best line only by luck, and no line does well on classes such as XOR.</source>
        <translation>能否找到最好的分界线要靠运气；对异或这样的问题，任何直线都分不好。</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>择优依据</translation>
    </message>
    <message>
        <source>Keep the weights with the fewest errors, or with the least criterion Σ −y·g.</source>
        <translation>保留错分数最少的权值，或准则函数 Σ −y·g 最小的权值。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错分数</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>准则函数</translation>
    </message>
    <message>
        <source>{rule}. Keep the best weights seen</source>
        <translation>{rule}。保留出现过的最佳权重</translation>
    </message>
    <message>
        <source>Above {rows:,} rows the pocket is checked less often: every {interval:,} updates and after each epoch.</source>
        <translation>样本超过 {rows:,} 个时降低口袋的检查频率：每 {interval:,} 次更新及每轮结束时检查。</translation>
    </message>
    <message>
        <source>pocket errors</source>
        <translation>口袋错分数</translation>
    </message>
    <message>
        <source>pocket criterion</source>
        <translation>口袋准则函数</translation>
    </message>
    <message>
        <source>Kept the best line of {updates}, which is the limit.</source>
        <translation>已达上限，保留了 {updates}中最好的直线。</translation>
    </message>
    <message>
        <source>Kept the best line of {updates}, up to the limit at epoch {epochs:,}.</source>
        <translation>已达 {epochs:,} 轮上限，保留了 {updates}中最好的分界线。</translation>
    </message>
    <message>
        <source>{new} beats {old}: these weights go in</source>
        <translation>{new} 优于 {old}：存入这组权值</translation>
    </message>
    <message>
        <source>keeps its weights, at {old}</source>
        <translation>权值不变，仍为 {old}</translation>
    </message>
    <message>
        <source>Pseudo-inverse (MSE)</source>
        <translation>伪逆（MSE）</translation>
    </message>
    <message>
        <source>(w, b) = X⁺y minimises J = ½Σ(g − y)²</source>
        <translation>(w, b) = X⁺y 使 J = ½Σ(g − y)² 最小</translation>
    </message>
    <message>
        <source>Ask for g = +1 on one class and g = −1 on the other, and solve for the least squared error in one step.</source>
        <translation>要求一类的 g = +1，另一类的 g = −1，一步求出最小平方误差解。</translation>
    </message>
    <message>
        <source>Every row pulls on the line, even those far on the right side.</source>
        <translation>每个样本都在拉动分界线，即使它远在正确的一侧。</translation>
    </message>
    <message>
        <source>An outlier drags the line, so it can make mistakes on separable classes. With three classes in a row, the middle one is masked.</source>
        <translation>离群点会拉偏分界线，所以线性可分时也可能错分。三类排成一行时，中间一类会被掩盖。</translation>
    </message>
    <message>
        <source>(w, b) minimises {criterion}</source>
        <translation>(w, b) 使 {criterion} 最小</translation>
    </message>
    <message>
        <source>XᵀX is singular (constant or dependent features, or too few rows), so this is the shortest solution.</source>
        <translation>XᵀX 奇异（特征为常数或线性相关，或样本太少），因此取最小范数解。</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>松弛算法</translation>
    </message>
    <message>
        <source>If y·g &lt; m: w ← w + η·(m − y·g)/‖(x, 1)‖² · y·x</source>
        <translation>若 y·g &lt; m：w ← w + η·(m − y·g)/‖(x, 1)‖² · y·x</translation>
    </message>
    <message>
        <source>Ask every row to clear a margin, and correct a row in proportion to how far it falls short. At η = 1 it lands exactly on the margin.</source>
        <translation>要求每个样本都达到给定余量，并按其差距的大小修正。η = 1 时，样本恰好达到余量。</translation>
    </message>
    <message>
        <source>The corrections shrink as the line settles. A rate between 1 and 2 overshoots and ends sooner.</source>
        <translation>分界线趋于稳定时，修正量逐渐变小。学习率在 1 到 2 之间为超松弛，结束得更快。</translation>
    </message>
    <message>
        <source>It never settles when no line separates the classes, and at η ≤ 1 it can creep for long.</source>
        <translation>线性不可分时不收敛；η ≤ 1 时可能长时间缓慢逼近。</translation>
    </message>
    <message>
        <source>The share of the shortfall that a correction makes up. Auto is 1.5 for single samples, and 1.5/n for batch, which adds up to n corrections at once.</source>
        <translation>每次修正弥补差距的比例。“自动”在单样本方式下取 1.5；批量方式一次最多累加 n 个修正量，故取 1.5/n。</translation>
    </message>
    <message>
        <source>Margin m</source>
        <translation>余量 m</translation>
    </message>
    <message>
        <source>The y·g that every row must reach.</source>
        <translation>每个样本的 y·g 必须达到的值。</translation>
    </message>
    <message>
        <source>w ← w + η·Σ (m − y·g)/‖(x, 1)‖² · y·x over all rows with y·g &lt; m</source>
        <translation>w ← w + η·Σ (m − y·g)/‖(x, 1)‖² · y·x，对所有 y·g &lt; m 的样本求和</translation>
    </message>
    <message>
        <source>Converged after {updates}: every row has reached the margin.</source>
        <translation>经 {updates}后收敛：所有样本都已达到余量。</translation>
    </message>
    <message>
        <source>Diverged: the summed corrections overshoot at this rate. Lower it, or set it to Auto.</source>
        <translation>发散：此学习率下累加的修正量过大。请调低，或设为“自动”。</translation>
    </message>
    <message>
        <source>A row lies at the origin, where g is always 0. Turn the bias on.</source>
        <translation>有一行位于原点，那里 g 恒为 0。请开启偏置。</translation>
    </message>
    <message>
        <source>Stopped at the limit with no mistakes, but with rows short of the margin. Allow more epochs.</source>
        <translation>已达上限，没有错分，但仍有样本未达到余量。请增加轮数。</translation>
    </message>
    <message>
        <source>short of the margin</source>
        <translation>未达到余量</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>不修正</translation>
    </message>
    <message>
        <source>rows short of the margin: {count:,}</source>
        <translation>未达到余量的样本：{count:,} 个</translation>
    </message>
    <message>
        <source>margin width 2/‖w‖</source>
        <translation>间隔宽度 2/‖w‖</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>Minimise ½‖w‖² + C·Σ max(0, 1 − y·g)</source>
        <translation>最小化 ½‖w‖² + C·Σ max(0, 1 − y·g)</translation>
    </message>
    <message>
        <source>Choose the boundary with the widest margin, paying C for each unit by which a row falls inside it. A kernel does the same with a curved boundary.</source>
        <translation>选取间隔最大的决策面；样本每进入间隔一个单位，付出代价 C。使用核函数可以得到弯曲的决策面。</translation>
    </message>
    <message>
        <source>Only the support vectors hold the boundary. Move any other row and nothing changes.</source>
        <translation>决策面只由支持向量决定。移动其他样本，结果不变。</translation>
    </message>
    <message>
        <source>A hard margin has no solution when the classes overlap. A large gamma or degree learns the noise.</source>
        <translation>类别重叠时硬间隔无解。γ 或阶数过大会拟合噪声。</translation>
    </message>
    <message>
        <source>The cost of a row inside the margin. A larger C gives a narrower margin.</source>
        <translation>样本落入间隔的代价。C 越大，间隔越窄。</translation>
    </message>
    <message>
        <source>Hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>Allow no row inside the margin. The classes must be separable.</source>
        <translation>不允许样本落入间隔。各类必须可分。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Linear is x·z, RBF is exp(−γ‖x − z‖²), and polynomial is (γ·x·z + c) to a power.</source>
        <translation>线性核为 x·z，径向基核为 exp(−γ‖x − z‖²)，多项式核为 (γ·x·z + c) 的幂。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>径向基（RBF）</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Gamma γ</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>A larger γ lets the boundary bend more. Auto is 1 over the sum of the features&apos; variances.</source>
        <translation>γ 越大，决策面越能弯曲。“自动”取各特征方差之和的倒数。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>多项式阶数</translation>
    </message>
    <message>
        <source>The power of the polynomial kernel.</source>
        <translation>多项式核的阶数。</translation>
    </message>
    <message>
        <source>Constant c</source>
        <translation>常数 c</translation>
    </message>
    <message>
        <source>Added inside the polynomial kernel. With 0 it has only terms of the full degree.</source>
        <translation>多项式核中的常数项。取 0 时只含最高次项。</translation>
    </message>
    <message>
        <source>Minimise ½‖w‖², with y·g ≥ 1 on every row</source>
        <translation>最小化 ½‖w‖²，且每个样本满足 y·g ≥ 1</translation>
    </message>
    <message>
        <source>No line separates these classes, so a hard margin has no solution. Switch Hard margin off.</source>
        <translation>这些类别线性不可分，硬间隔无解。请取消“硬间隔”。</translation>
    </message>
    <message>
        <source>Reached the optimum at iteration {count}.</source>
        <translation>第 {count} 次迭代时达到最优。</translation>
    </message>
    <message>
        <source>The solver stopped short of the optimum. Standardise, or lower C.</source>
        <translation>求解器未达到最优解。请标准化或减小 C。</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>乳腺癌</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Banknote</source>
        <translation>钞票鉴别</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>小麦种子</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>声呐</translation>
    </message>
    <message>
        <source>Ionosphere</source>
        <translation>电离层</translation>
    </message>
    <message>
        <source>Haberman</source>
        <translation>Haberman 生存数据</translation>
    </message>
    <message>
        <source>what arrived does not match its checksum</source>
        <translation>收到的内容与校验和不符</translation>
    </message>
    <message>
        <source>the folder {folder} cannot be written</source>
        <translation>无法写入文件夹 {folder}</translation>
    </message>
    <message>
        <source>there is no network, or the server does not answer</source>
        <translation>没有网络，或服务器无响应</translation>
    </message>
    <message>
        <source>{name} could not be downloaded: {cause}. Try again later, or locate a copy of the file, or set SEPARATRIX_DATA to a folder that holds it.</source>
        <translation>无法下载 {name}：{cause}。请稍后重试，或查找该文件的副本，或把 SEPARATRIX_DATA 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>the server answered with error {status}</source>
        <translation>服务器返回了错误 {status}</translation>
    </message>
    <message>
        <source>the server&apos;s certificate could not be verified, as when this computer&apos;s date is wrong</source>
        <translation>无法验证服务器的证书（例如本机日期有误）</translation>
    </message>
    <message>
        <source>{copy} is not the original {name}: its checksum differs. To use it anyway, choose File ▸ Open.</source>
        <translation>{copy} 不是原始的 {name}：校验和不同。若仍要使用，请选择“文件 ▸ 打开”。</translation>
    </message>
    <message>
        <source>It could not be copied to {folder}. Set SEPARATRIX_DATA to its own folder.</source>
        <translation>无法复制到 {folder}。请把 SEPARATRIX_DATA 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>Each column needs a name of its own. Type another.</source>
        <translation>每一列都需要一个不重复的名称。请输入另一个。</translation>
    </message>
    <message>
        <source>{text} is not a number. Type one such as 2.5 or 1e-3.</source>
        <translation>{text} 不是数值。请输入 2.5 或 1e-3 这样的数。</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <translation>{name}（已编辑）</translation>
    </message>
    <message>
        <source>Tables of over {cells:,} cells, or with very long texts, cannot be edited here. Edit the file.</source>
        <translation>超过 {cells:,} 个单元格或含有很长文本的表格无法在此编辑。请直接编辑文件。</translation>
    </message>
    <message>
        <source>The ARFF file lacks its attributes or its @data line. Download or save it again.</source>
        <translation>ARFF 文件缺少属性或 @data 行。请重新下载或保存。</translation>
    </message>
    <message>
        <source>comma-separated text</source>
        <translation>逗号分隔的文本</translation>
    </message>
    <message>
        <source>semicolon-separated text</source>
        <translation>分号分隔的文本</translation>
    </message>
    <message>
        <source>tab-separated text</source>
        <translation>制表符分隔的文本</translation>
    </message>
    <message>
        <source>space-separated text</source>
        <translation>空格分隔的文本</translation>
    </message>
    <message>
        <source>text separated by “{separator}”</source>
        <translation>以“{separator}”分隔的文本</translation>
    </message>
    <message>
        <source>No file was given. Choose a data file.</source>
        <translation>未指定文件。请选择数据文件。</translation>
    </message>
    <message>
        <source>No class column was found, so each sheet was taken as a class. Check that.</source>
        <translation>未找到类别列，已把每个工作表当作一类。请核对。</translation>
    </message>
    <message>
        <source>“{mark}” is not a decimal mark. Choose the point or the comma.</source>
        <translation>“{mark}”不是小数点符号。请选择句点或逗号。</translation>
    </message>
    <message>
        <source>“{mark}” cannot separate cells. Choose one character, such as a comma.</source>
        <translation>“{mark}”不能用作分隔符。请选择单个字符，如逗号。</translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation>{file}：{problem}</translation>
    </message>
    <message>
        <source>It has over {limit:,} lines. Give the first updates, or only the last.</source>
        <translation>其内容超过 {limit:,} 行。请只给出前面若干次更新，或最后一次。</translation>
    </message>
    <message>
        <source>It holds no numbers and no labels. Give a row of weights for each update, or the last.</source>
        <translation>其中既没有数值也没有标签。请为每次更新给出一行权重，或只给最后一行。</translation>
    </message>
    <message>
        <source>The file does not exist. Check its name and folder.</source>
        <translation>文件不存在。请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>Only a .py file can be run here. Run this one yourself, and check what it prints or saves.</source>
        <translation>这里只能运行 .py 文件。请自行运行该文件，再检查它打印或保存的结果。</translation>
    </message>
    <message>
        <source>It is over {limit} MB. Give the first updates, or only the last.</source>
        <translation>其大小超过 {limit} MB。请只给出前面若干次更新，或最后一次。</translation>
    </message>
    <message>
        <source>The text is cut short or in another encoding. Choose its encoding, or save it as UTF-8.</source>
        <translation>文本不完整或使用了其他编码。请选择编码，或另存为 UTF-8。</translation>
    </message>
    <message>
        <source>A quoted cell is far too long. Check that every quote is closed.</source>
        <translation>某个带引号的单元格过长。请检查引号是否成对。</translation>
    </message>
    <message>
        <source>No column of features was found. Check the separator, and that each row is one sample.</source>
        <translation>未找到特征列。请检查分隔符，并确认每行是一个样本。</translation>
    </message>
    <message>
        <source>class in column {number}</source>
        <translation>类别在第 {number} 列</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>无类别</translation>
    </message>
    <message>
        <source>class from the name of each file, sheet or variable</source>
        <translation>类别取自文件名、工作表名或变量名</translation>
    </message>
    <message>
        <source>no class column</source>
        <translation>无类别列</translation>
    </message>
    <message>
        <source>No class column was found.</source>
        <translation>未找到类别列。</translation>
    </message>
    <message>
        <source>Each row was read as a sample. If the samples are the columns, read the table transposed.</source>
        <translation>每一行已读作一个样本。如果样本按列排列，请转置读取表格。</translation>
    </message>
    <message>
        <source>There are {count:,} more notes like these.</source>
        <translation>另有 {count:,} 条类似的提示。</translation>
    </message>
    <message>
        <source>The column “{name}” holds no numbers. Make it a category, or leave it out.</source>
        <translation>“{name}”列没有数值。请设为文本特征，或不使用该列。</translation>
    </message>
    <message>
        <source>In “{name}”, what is not a number, such as “{cell}”, counts as missing ({lines}).</source>
        <translation>“{name}”列中的非数值内容（如“{cell}”）按缺失值处理（{lines}）。</translation>
    </message>
    <message>
        <source>with a header</source>
        <translation>有表头</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>以逗号作小数点</translation>
    </message>
    <message>
        <source>labels tidied</source>
        <translation>标签已整理</translation>
    </message>
    <message>
        <source>{rows} × {features}: {details}.</source>
        <translation>{rows} × {features}：{details}。</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{count:,} rows</source>
        <translation>{count:,} 行</translation>
    </message>
    <message>
        <source>1 feature</source>
        <translation>1 个特征</translation>
    </message>
    <message>
        <source>{count:,} features</source>
        <translation>{count:,} 个特征</translation>
    </message>
    <message>
        <source>This is an archive. Unpack it, and open what it holds.</source>
        <translation>这是压缩包。请先解压，再打开其中的内容。</translation>
    </message>
    <message>
        <source>It is empty. Choose a file, or copy cells, with one sample a row.</source>
        <translation>内容为空。请选择文件或复制单元格，每行一个样本。</translation>
    </message>
    <message>
        <source>A text file has no sheet “{sheet}”. Leave the sheet unset.</source>
        <translation>文本文件没有工作表“{sheet}”。请不要指定工作表。</translation>
    </message>
    <message>
        <source>This is a web page, a document or JSON, not a table. Download the raw data, or save as CSV.</source>
        <translation>这是网页、文档或 JSON，不是表格。请下载原始数据，或另存为 CSV。</translation>
    </message>
    <message>
        <source>The mark in {cell} may be for decimals or for thousands. Check the decimal mark.</source>
        <translation>{cell} 中的符号可能是小数点，也可能是千位分隔符。请检查小数点设置。</translation>
    </message>
    <message>
        <source>Titles or units above the data were skipped ({lines}).</source>
        <translation>已跳过数据上方的标题或单位（{lines}）。</translation>
    </message>
    <message>
        <source>The first row was read as the header, but it could be data. Check the header.</source>
        <translation>第一行已作为表头读取，但也可能是数据。请检查表头设置。</translation>
    </message>
    <message>
        <source>The first row was read as data, but it could be a header. Check the header.</source>
        <translation>第一行已作为数据读取，但也可能是表头。请检查表头设置。</translation>
    </message>
    <message>
        <source>The {format} file is cut short or damaged. Download or save it again.</source>
        <translation>{format} 文件不完整或已损坏。请重新下载或保存。</translation>
    </message>
    <message>
        <source>There is no sheet “{sheet}”. Choose one of: {sheets}.</source>
        <translation>没有工作表“{sheet}”。可选：{sheets}。</translation>
    </message>
    <message>
        <source>The labels {labels} were merged as “{name}”.</source>
        <translation>标签 {labels} 已合并为“{name}”。</translation>
    </message>
    <message>
        <source>{labels} was read as no label ({lines}).</source>
        <translation>{labels}被读作没有标签（{lines}）。</translation>
    </message>
    <message>
        <source>There are more than {limit} classes. Open fewer files.</source>
        <translation>类别超过 {limit} 个。请少打开一些文件。</translation>
    </message>
    <message>
        <source>The column “{name}” is empty. Choose another column as the class.</source>
        <translation>“{name}”列为空。请另选一列作为类别。</translation>
    </message>
    <message>
        <source>The column “{name}” is continuous, with {count:,} different values. Choose a column of classes.</source>
        <translation>“{name}”列是连续量，有 {count:,} 个不同的值。请选择表示类别的列。</translation>
    </message>
    <message>
        <source>The column “{name}” has {count:,} different values, and the limit is {limit} classes. Choose another column as the class.</source>
        <translation>“{name}”列有 {count:,} 个不同的值，而类别上限为 {limit} 个。请另选一列作为类别。</translation>
    </message>
    <message>
        <source>{labels} were kept as different classes. Check the labels.</source>
        <translation>{labels}被保留为不同的类别。请检查标签。</translation>
    </message>
    <message>
        <source>{labels} was read as a class, but it could mean none. Check the labels.</source>
        <translation>{labels}被读作一个类别，但也可能表示缺失。请检查标签。</translation>
    </message>
    <message>
        <source>{labels} was read as no label, but it could be a class. Check the labels.</source>
        <translation>{labels}被读作没有标签，但也可能是一个类别。请检查标签。</translation>
    </message>
    <message>
        <source>The class “{name}” ({lines}) may be a slip for “{other}”.</source>
        <translation>类别“{name}”（{lines}）可能是“{other}”的笔误。</translation>
    </message>
    <message>
        <source>The class “{name}” is very rare ({lines}). Check that it is meant.</source>
        <translation>类别“{name}”的样本极少（{lines}）。请确认无误。</translation>
    </message>
    <message>
        <source>Line {line} has “{text}” where index:value belongs. Mend that line.</source>
        <translation>第 {line} 行的“{text}”应为“索引:值”的形式。请修改该行。</translation>
    </message>
    <message>
        <source>The table has {count:,} columns, and the limit is {limit:,}. Keep fewer features.</source>
        <translation>表格有 {count:,} 列，上限为 {limit:,}。请减少特征。</translation>
    </message>
    <message>
        <source>The table has more than {limit:,} cells. Keep fewer rows or columns.</source>
        <translation>表格超过 {limit:,} 个单元格。请减少行或列。</translation>
    </message>
    <message>
        <source>The file is larger than {limit:g} GB. Keep fewer rows or columns.</source>
        <translation>文件大于 {limit:g} GB。请减少行或列。</translation>
    </message>
    <message>
        <source>The file unpacks to more than {limit:g} GB. Save the table as CSV.</source>
        <translation>文件解压后超过 {limit:g} GB。请把表格另存为 CSV。</translation>
    </message>
    <message>
        <source>A sheet spans more than {limit:,} cells. Delete stray cells far from the table, or save it as CSV.</source>
        <translation>某个工作表的范围超过 {limit:,} 个单元格。请删除远离表格的零散单元格，或另存为 CSV。</translation>
    </message>
    <message>
        <source>{count:,} pictures of {pixels:,} pixels pass the limit of {each:,} pixels each and {limit:,} in all. Keep fewer, or scale them down.</source>
        <translation>{count:,} 张 {pixels:,} 像素的图片超出了上限（每张 {each:,} 像素，总计 {limit:,}）。请减少图片或将其缩小。</translation>
    </message>
    <message>
        <source>The folder holds more than {limit:,} files. Choose a smaller one.</source>
        <translation>文件夹中的文件超过 {limit:,} 个。请选择较小的文件夹。</translation>
    </message>
    <message>
        <source>The MATLAB or Octave file is cut short or damaged. Download or save it again.</source>
        <translation>MATLAB 或 Octave 文件不完整或已损坏。请重新下载或保存。</translation>
    </message>
    <message>
        <source>{shown} and {count:,} more</source>
        <translation>{shown} 及另外 {count:,} 项</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>lines {lines}</source>
        <translation>第 {lines} 行</translation>
    </message>
    <message>
        <source>Left out of the features, as it repeats the class: “{name}”.</source>
        <translation>“{name}”列与类别重复，未用作特征。</translation>
    </message>
    <message>
        <source>There is no column {position}. Choose a class column from 1 to {count}.</source>
        <translation>没有第 {position} 列。请在第 1 到 {count} 列中选择类别列。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Choose one of {names}.</source>
        <translation>没有“{name}”列。可选：{names}。</translation>
    </message>
    <message>
        <source>“{role}” is not a role. Choose one of {roles}.</source>
        <translation>“{role}”不是有效的用途。可选：{roles}。</translation>
    </message>
    <message>
        <source>Left out of the features as ids or row numbers: {names}.</source>
        <translation>以下列是编号或行号，未用作特征：{names}。</translation>
    </message>
    <message>
        <source>Left out of the features as empty: {names}.</source>
        <translation>以下列为空，未用作特征：{names}。</translation>
    </message>
    <message>
        <source>Left out of the features, as the file asks: {names}.</source>
        <translation>按文件的要求，以下列未用作特征：{names}。</translation>
    </message>
    <message>
        <source>Columns of categories, unused until switched on: {names}.</source>
        <translation>以下列是文本特征，勾选后才会使用：{names}。</translation>
    </message>
    <message>
        <source>Each file, sheet or variable was taken as a class, but the class could be in {names}. Check the class column.</source>
        <translation>每个文件、工作表或变量被当作一个类别，但类别也可能在{names}中。请检查类别列。</translation>
    </message>
    <message>
        <source>Which column is the class? {taken} was taken, but it could be {others}.</source>
        <translation>哪一列是类别？现取{taken}，但也可能是{others}。</translation>
    </message>
    <message>
        <source>Is {taken} the class? It could be a feature. Check the class column.</source>
        <translation>{taken}是类别吗？它也可能是特征。请检查类别列。</translation>
    </message>
    <message>
        <source>{one} has {count} columns and {other} has {other_count}. Open files with the same columns together.</source>
        <translation>{one} 有 {count} 列，而 {other} 有 {other_count} 列。同时打开的文件须有相同的列。</translation>
    </message>
    <message>
        <source>{one} and {other} name their columns differently, so they were matched by position. Check them.</source>
        <translation>{one} 与 {other} 的列名不同，已按位置对应。请核对。</translation>
    </message>
    <message>
        <source>It has no rows of data. Check that it was saved or downloaded in full.</source>
        <translation>没有数据行。请确认文件已完整保存或下载。</translation>
    </message>
    <message>
        <source>Titles, units or repeated headers were skipped ({lines}).</source>
        <translation>已跳过标题、单位或重复的表头（{lines}）。</translation>
    </message>
    <message>
        <source>Totals below the table were skipped ({lines}).</source>
        <translation>已跳过表格下方的合计（{lines}）。</translation>
    </message>
    <message>
        <source>Line {line} was skipped as an end marker.</source>
        <translation>第 {line} 行是结束标记，已跳过。</translation>
    </message>
    <message>
        <source>Line {line} was skipped, as it gives the size of the table.</source>
        <translation>第 {line} 行给出的是表格的大小，已跳过。</translation>
    </message>
    <message>
        <source>{remark} It could be a sample. Check the layout.</source>
        <translation>{remark}它也可能是一个样本。请检查布局。</translation>
    </message>
    <message>
        <source>Cells past the last column were left out ({lines}). Check those rows.</source>
        <translation>已忽略最后一列之外的单元格（{lines}）。请检查这些行。</translation>
    </message>
    <message>
        <source>The last row (line {line}) is incomplete. The file may have been cut short.</source>
        <translation>最后一行（第 {line} 行）不完整。文件可能被截断。</translation>
    </message>
    <message>
        <source>A line has over {limit:,} characters. Put each sample on its own line.</source>
        <translation>某行超过 {limit:,} 个字符。请让每个样本单独占一行。</translation>
    </message>
    <message>
        <source>This is a binary file of a kind that holds no readable table. Save the data as CSV.</source>
        <translation>这是二进制文件，其中没有可读取的表格。请把数据另存为 CSV。</translation>
    </message>
    <message>
        <source>“{name}” is not a known encoding. Try utf-8, gb18030 or cp1252.</source>
        <translation>“{name}”不是已知的编码。请尝试 utf-8、gb18030 或 cp1252。</translation>
    </message>
    <message>
        <source>The file holds no matrix of numbers. Save the samples as a matrix X, with labels y.</source>
        <translation>文件中没有数值矩阵。请把样本存为矩阵 X，标签存为 y。</translation>
    </message>
    <message>
        <source>The variables can make a table in several ways, and {sheet} was read. Check that.</source>
        <translation>这些变量有多种组成表格的方式，已读取 {sheet}。请核对。</translation>
    </message>
    <message>
        <source>Colour pictures turned to grey: {count:,}.</source>
        <translation>已转为灰度的彩色图片：{count:,} 张。</translation>
    </message>
    <message>
        <source>{format} pictures of {width} × {height} pixels</source>
        <translation>{width} × {height} 像素的 {format} 图片</translation>
    </message>
    <message>
        <source>{format} variables {names}</source>
        <translation>{format} 变量 {names}</translation>
    </message>
    <message>
        <source>The sheet is empty. Choose a sheet or a file that holds a table.</source>
        <translation>工作表为空。请选择含有表格的工作表或文件。</translation>
    </message>
    <message>
        <source>Several sheets hold tables, and “{sheet}” was read. Check that it is the right one.</source>
        <translation>多个工作表含有表格，已读取“{sheet}”。请确认是否正确。</translation>
    </message>
    <message>
        <source>The file is cut short, damaged, locked by a password or not a workbook. Unpack it if it is an archive, or save it again as xlsx or CSV.</source>
        <translation>文件不完整、已损坏、有密码保护或不是工作簿。若是压缩包请先解压，否则请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>sheet “{sheet}”</source>
        <translation>工作表“{sheet}”</translation>
    </message>
    <message>
        <source>There is no feature {feature}. Choose from {names}.</source>
        <translation>没有特征 {feature}。可选：{names}。</translation>
    </message>
    <message>
        <source>{name} has no class column. Choose one under How it was read.</source>
        <translation>{name} 没有类别列。请在“读取方式”中选择一列。</translation>
    </message>
    <message>
        <source>{name} holds only one class, {label}. If each class has its own file, open them together; otherwise choose the class column.</source>
        <translation>{name} 只含一个类别 {label}。若每类各有一个文件，请同时打开；否则请选择类别列。</translation>
    </message>
    <message>
        <source>There is no class {name}. Choose from {names}.</source>
        <translation>没有类别 {name}。可选：{names}。</translation>
    </message>
    <message>
        <source>The class {name} is chosen twice. Choose two different classes.</source>
        <translation>类别 {name} 被选了两次。请选择两个不同的类别。</translation>
    </message>
    <message>
        <source>line {line} of {name}</source>
        <translation>{name} 第 {line} 行</translation>
    </message>
    <message>
        <source>The pictures of {name} are {size} pixels, and those trained on are {wanted}. Scale them to that size.</source>
        <translation>{name} 的图片为 {size} 像素，而训练所用的是 {wanted}。请缩放到该尺寸。</translation>
    </message>
    <message>
        <source>One-hot, these text features need {count:,} columns. Switch some off.</source>
        <translation>这些文本特征经独热编码后需要 {count:,} 列。请取消一部分。</translation>
    </message>
    <message>
        <source>The labels {labels} of {name} are not among the classes {classes}. Match each to a class.</source>
        <translation>{name} 的标签 {labels} 不在类别 {classes} 之中。请为每个标签指定类别。</translation>
    </message>
    <message>
        <source>{name} has no column to match the feature {feature}. Give it the same features as the training data, with the same names or in the same order.</source>
        <translation>{name} 中没有与特征 {feature} 对应的列。其特征须与训练数据相同，且名称或顺序一致。</translation>
    </message>
    <message>
        <source>No feature is chosen. Tick at least one.</source>
        <translation>未选择特征。请至少勾选一个。</translation>
    </message>
    <message>
        <source>{name} is on a scale outside 1e-30 to 1e30. Rescale it, or switch it off.</source>
        <translation>{name} 的量级超出 1e-30 到 1e30 的范围。请缩放或取消该特征。</translation>
    </message>
    <message>
        <source>Rows filled from training means: {count:,} (lines {lines}).</source>
        <translation>用训练集均值填补了 {count:,} 个样本（第 {lines} 行）。</translation>
    </message>
    <message>
        <source>Rows left out for missing cells: {count:,} (lines {lines}).</source>
        <translation>因有缺失值而略去 {count:,} 个样本（第 {lines} 行）。</translation>
    </message>
    <message>
        <source>Rows left out for having no class: {count:,} (lines {lines}).</source>
        <translation>因没有类别而略去 {count:,} 个样本（第 {lines} 行）。</translation>
    </message>
    <message>
        <source>not {name}</source>
        <translation>非“{name}”</translation>
    </message>
    <message>
        <source>There is no file {path}. Put it back, or give its new place.</source>
        <translation>文件 {path} 不存在。请放回原处，或指定新位置。</translation>
    </message>
    <message>
        <source>{path} has changed since the experiment was saved, so the numbers may differ. Restore it, or use it as it is now by dropping its checksum.</source>
        <translation>{path} 在实验保存后有改动，结果可能不同。请恢复原文件，或去掉其校验和以使用现有内容。</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Something went wrong inside Separatrix. Your work is still here. The details are in {path}</source>
        <translation>Separatrix 内部出错，你的工作没有丢失。详细信息见 {path}</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>{name} could not be run. {problem}</source>
        <translation>无法运行 {name}。{problem}</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>逐帧编号的 PNG</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图形</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Choose a file to classify</source>
        <translation>选择要分类的文件</translation>
    </message>
    <message>
        <source>{name} predictions</source>
        <translation>{name} 预测结果</translation>
    </message>
    <message>
        <source>Save it with its predictions</source>
        <translation>连同预测结果保存</translation>
    </message>
    <message>
        <source>There is no figure for these settings yet. Let training finish first.</source>
        <translation>当前设置还没有图形。请等待训练完成。</translation>
    </message>
    <message>
        <source>Choose your Python program, or a table of your results</source>
        <translation>选择你的 Python 程序或结果表格</translation>
    </message>
    <message>
        <source>Run {name}?

It runs with your own rights, and can read, change or delete any file that you can. This is not a sandbox, so run only code that you trust.

Until the check ends, it runs again when it is saved, or when the settings call for it.</source>
        <translation>运行 {name} 吗？

它以你本人的权限运行，凡是你能读取、修改或删除的文件，它也都能。这不是沙箱，请只运行你信任的代码。

在检查结束之前，每次保存该文件，它都会再次运行；更改设置后，如有需要也会再次运行。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the numbers that your program printed first.</source>
        <translation>没有可粘贴的内容。请先复制程序输出的数值。</translation>
    </message>
    <message>
        <source>There is no trained model for these settings. Train one first.</source>
        <translation>当前设置还没有训练好的模型。请先训练。</translation>
    </message>
    <message>
        <source>Choose a folder for the starter</source>
        <translation>选择存放起始文件的文件夹</translation>
    </message>
    <message>
        <source>This folder already holds {names}. Replace what is there?</source>
        <translation>此文件夹中已有 {names}。要覆盖吗？</translation>
    </message>
    <message>
        <source>Wrote {names} in {folder}. Complete {name} in your editor, then have it checked.</source>
        <translation>已在 {folder} 中生成 {names}。请在编辑器中补全 {name}，再来检查。</translation>
    </message>
    <message>
        <source>Check my code…</source>
        <translation>检查我的代码…</translation>
    </message>
    <message>
        <source>This run has no steps. Choose an iterative algorithm, such as the perceptron.</source>
        <translation>本次运行没有迭代步骤。请选择感知器等迭代算法。</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已复制图形</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>A PNG will be {across} × {up} pixels. SVG and PDF are sharp at any size.</source>
        <translation>PNG 为 {across} × {up} 像素。SVG 和 PDF 在任何尺寸下都清晰。</translation>
    </message>
    <message>
        <source>WHAT TO WATCH</source>
        <translation>观察要点</translation>
    </message>
    <message>
        <source>WHEN IT FAILS</source>
        <translation>何时失效</translation>
    </message>
    <message>
        <source>PARAMETERS</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Classic classifiers, step by step. Free software under the MIT licence.</source>
        <translation>一步一步看懂经典分类器。本软件是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>LIBRARIES</source>
        <translation>程序库</translation>
    </message>
    <message>
        <source>Colours are from the palettes of M. Okabe and K. Ito, and of P. Tol.</source>
        <translation>配色取自 M. Okabe 与 K. Ito 以及 P. Tol 的调色板。</translation>
    </message>
    <message>
        <source>Match the test file&apos;s labels</source>
        <translation>对应测试文件的标签</translation>
    </message>
    <message>
        <source>Leave these rows out</source>
        <translation>略去这些样本</translation>
    </message>
    <message>
        <source>No class: classify its rows</source>
        <translation>无类别：对其中的样本分类</translation>
    </message>
    <message>
        <source>{label} means</source>
        <translation>{label} 表示</translation>
    </message>
    <message>
        <source>The labels of {name} are not the names of the classes. Each is matched below to the class whose mean is nearest to its own: check that this is right.</source>
        <translation>{name} 的标签与类别名称不同。下面已把每个标签对应到均值最接近的类别，请核对。</translation>
    </message>
    <message>
        <source>{name} has no class column. If all its rows are of one class, choose that class.</source>
        <translation>{name} 没有类别列。若其中的样本都属于同一类，请选择该类别。</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste cells as new data</source>
        <translation>将单元格粘贴为新数据</translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation>编辑示例…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check my code</source>
        <translation>检查我的代码</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>示例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About this algorithm</source>
        <translation>关于此算法</translation>
    </message>
    <message>
        <source>About Separatrix</source>
        <translation>关于 Separatrix</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New blank canvas</source>
        <translation>新建空白画布</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Choose the test file…</source>
        <translation>选择测试文件…</translation>
    </message>
    <message>
        <source>Classify a file…</source>
        <translation>对文件分类…</translation>
    </message>
    <message>
        <source>Export the report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Export what is shown…</source>
        <translation>导出当前显示的内容…</translation>
    </message>
    <message>
        <source>Export the decision plot…</source>
        <translation>导出决策图…</translation>
    </message>
    <message>
        <source>Export the loss plot…</source>
        <translation>导出损失曲线…</translation>
    </message>
    <message>
        <source>Export the animation…</source>
        <translation>导出动画…</translation>
    </message>
    <message>
        <source>Export the update table…</source>
        <translation>导出更新过程表…</translation>
    </message>
    <message>
        <source>Export the predictions…</source>
        <translation>导出预测结果…</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Style of exports</source>
        <translation>导出样式</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Show all the points</source>
        <translation>显示全部点</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Choose my program or table…</source>
        <translation>选择我的程序或表格…</translation>
    </message>
    <message>
        <source>Paste my table</source>
        <translation>粘贴我的表格</translation>
    </message>
    <message>
        <source>Write a Python starter…</source>
        <translation>生成 Python 起始文件…</translation>
    </message>
    <message>
        <source>Write an Octave starter…</source>
        <translation>生成 Octave 起始文件…</translation>
    </message>
    <message>
        <source>End the check</source>
        <translation>结束检查</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open data or an experiment</source>
        <translation>打开数据或实验</translation>
    </message>
    <message>
        <source>An experiment opens alone. Choose either one experiment, or data files.</source>
        <translation>实验须单独打开。请选择一个实验，或者只选数据文件。</translation>
    </message>
    <message>
        <source>A program is not data. To run and check it, use Run ▸ Check my code.</source>
        <translation>程序不是数据。要运行并检查它，请使用“运行 ▸ 检查我的代码”。</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some cells from a spreadsheet first.</source>
        <translation>没有可粘贴的内容。请先从电子表格复制单元格。</translation>
    </message>
    <message>
        <source>Choose the test file</source>
        <translation>选择测试文件</translation>
    </message>
    <message>
        <source>Locate the file…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Use it as it is</source>
        <translation>使用现有内容</translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation>选择读取方式…</translation>
    </message>
    <message>
        <source>Locate {name}</source>
        <translation>查找 {name}</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>That is too much to paste. Save it as a file, and open that.</source>
        <translation>内容太多，无法粘贴。请存为文件后打开。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Western (cp1252)</source>
        <translation>西欧（cp1252）</translation>
    </message>
    <message>
        <source>Central European (cp1250)</source>
        <translation>中欧（cp1250）</translation>
    </message>
    <message>
        <source>Cyrillic (cp1251)</source>
        <translation>西里尔文（cp1251）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (cp949)</source>
        <translation>韩文（cp949）</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>首行为列名</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>In rows</source>
        <translation>按行排列</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>按列排列</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Rearranged</source>
        <translation>重新整理</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Tidied</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Numeric feature</source>
        <translation>数值特征</translation>
    </message>
    <message>
        <source>Text feature</source>
        <translation>文本特征</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>How to read {name}</source>
        <translation>{name} 的读取方式</translation>
    </message>
    <message>
        <source>The file&apos;s first lines</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>first values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Auto: {found}</source>
        <translation>自动：{found}</translation>
    </message>
    <message>
        <source>Role of {name}</source>
        <translation>{name} 的用途</translation>
    </message>
    <message>
        <source>Separatrix experiment</source>
        <translation>Separatrix 实验</translation>
    </message>
    <message>
        <source>{name} has been changed in another window or program. Replace those changes?</source>
        <translation>{name} 已在其他窗口或程序中被修改。要覆盖这些修改吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>An experiment&apos;s name must end in {suffix}.</source>
        <translation>实验的文件名须以 {suffix} 结尾。</translation>
    </message>
    <message>
        <source>Save this experiment first?</source>
        <translation>要先保存此实验吗？</translation>
    </message>
    <message>
        <source>There is unsaved work from {time}.</source>
        <translation>有一份 {time} 的工作尚未保存。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>The draft of your work could not be updated. {cause}</source>
        <translation>无法更新草稿。{cause}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Nothing was changed; choose another place.</source>
        <translation>无法写入 {path}：{cause}。未作任何更改，请另选位置。</translation>
    </message>
    <message>
        <source>{path} is open in another program, such as Excel. Close it there, and try again.</source>
        <translation>{path} 已在其他程序（如 Excel）中打开。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
        <source>Writing failed, and {path} could not be put back: {cause}. Its old contents are in {old}.</source>
        <translation>写入失败，且无法恢复 {path}：{cause}。其原有内容保存在 {old}。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Prior of the first class</source>
        <translation>第一类的先验概率</translation>
    </message>
    <message>
        <source>Share of the training rows</source>
        <translation>所用训练样本的比例</translation>
    </message>
    <message>
        <source>{name} cannot be swept here. Choose from {names}.</source>
        <translation>此处不能扫描 {name}。可选：{names}。</translation>
    </message>
    <message>
        <source>{name} must lie between 0 and 1.</source>
        <translation>{name} 须在 0 与 1 之间。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the split, a random start and the shuffling.</source>
        <translation>决定数据划分、随机初始权值和样本的打乱顺序。</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>Which rows are kept out of training, to test on. Splits keep the classes&apos; proportions.</source>
        <translation>哪些样本不参与训练而留作测试。划分时保持各类比例。</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>留出法</translation>
    </message>
    <message>
        <source>The training rows</source>
        <translation>用训练集测试</translation>
    </message>
    <message>
        <source>k folds</source>
        <translation>k 折交叉验证</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>A test file</source>
        <translation>用测试文件</translation>
    </message>
    <message>
        <source>All but the first rows</source>
        <translation>前几行以外的行</translation>
    </message>
    <message>
        <source>Rows by a column</source>
        <translation>按某列选出的行</translation>
    </message>
    <message>
        <source>Fresh data</source>
        <translation>新生成的数据</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试比例</translation>
    </message>
    <message>
        <source>The share of each class that is held out.</source>
        <translation>每类中留作测试的比例。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Each fold is the test set once.</source>
        <translation>每一折轮流作一次测试集。</translation>
    </message>
    <message>
        <source>There are more clusters ({clusters}) than different rows ({rows}). Ask for fewer clusters, or add rows.</source>
        <translation>簇数（{clusters}）多于互不相同的样本数（{rows}）。请减少簇数，或添加样本。</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>初始中心</translation>
    </message>
    <message>
        <source>The first centres. k-means++ draws rows that lie far apart. Typed centres are in the data&apos;s own units.</source>
        <translation>最初的中心。k-means++ 抽取彼此相距较远的样本。手动输入的中心使用数据的原始单位。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>随机样本</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Stop after the centres have moved this many times.</source>
        <translation>中心移动这么多次之后停止。</translation>
    </message>
    <message>
        <source>The typed centres do not fit. Give one for each cluster ({clusters}), with a number for each feature ({features}), or choose another start.</source>
        <translation>输入的中心不匹配。请为每个簇（共 {clusters} 个）给出一个中心，每个特征（共 {features} 个）一个数，或另选初始中心。</translation>
    </message>
    <message>
        <source>This many rows of each class train, from the top of the table. The rest test.</source>
        <translation>从表格顶部起，每类取这么多行用于训练，其余用于测试。</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试行数</translation>
    </message>
    <message>
        <source>Each repeat generates new training rows, and this many more from the same source to test on.</source>
        <translation>每次重复都生成新的训练行，并从同一来源再生成这么多行用于测试。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How many times to run, each with a new split, and a new order and start if those are random.</source>
        <translation>运行的次数。每次重新划分；若顺序和初值是随机的，也重新抽取。</translation>
    </message>
    <message>
        <source>{share} of the rows are held out at random</source>
        <translation>随机留出 {share} 的样本</translation>
    </message>
    <message>
        <source>None: all the rows are clustered</source>
        <translation>无：对全部样本聚类</translation>
    </message>
    <message>
        <source>{folds}-fold cross-validation</source>
        <translation>{folds} 折交叉验证</translation>
    </message>
    <message>
        <source>The first {count:,} rows train, and the rest test</source>
        <translation>前 {count:,} 行用于训练，其余用于测试</translation>
    </message>
    <message>
        <source>The first {count:,} rows of each class train, and the rest test</source>
        <translation>每类的前 {count:,} 行用于训练，其余用于测试</translation>
    </message>
    <message>
        <source>Rows whose {column} is {values}</source>
        <translation>{column} 为 {values} 的行</translation>
    </message>
    <message>
        <source>Fresh data for each run, with {count:,} test rows</source>
        <translation>每次运行都用新数据，测试行 {count:,} 行</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The plane that the points are drawn on.</source>
        <translation>绘制样本点所用的平面。</translation>
    </message>
    <message>
        <source>Two features</source>
        <translation>两个特征</translation>
    </message>
    <message>
        <source>3-D, drag to turn</source>
        <translation>三维（拖动旋转）</translation>
    </message>
    <message>
        <source>Edge-on</source>
        <translation>侧视超平面</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Discriminant axes</source>
        <translation>判别轴</translation>
    </message>
    <message>
        <source>The feature drawn across; 0 lets Separatrix choose.</source>
        <translation>横轴上的特征；0 表示自动选择。</translation>
    </message>
    <message>
        <source>The feature drawn upwards.</source>
        <translation>纵轴的特征。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Degrees about the 3-D view&apos;s upright axis.</source>
        <translation>三维视图绕竖直轴转过的度数。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>俯角</translation>
    </message>
    <message>
        <source>Degrees from which the 3-D view looks down.</source>
        <translation>三维视图向下俯视的度数。</translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation>等比例坐标轴</translation>
    </message>
    <message>
        <source>Draw a unit trained on equally long on each axis, so that angles and circles are true.</source>
        <translation>把训练所用的单位在各轴上画得一样长，使角度和圆不失真。</translation>
    </message>
    <message>
        <source>Shade by posterior</source>
        <translation>按后验概率着色</translation>
    </message>
    <message>
        <source>Deeper colour where a class is surer.</source>
        <translation>类别越确定，颜色越深。</translation>
    </message>
    <message>
        <source>Hatch ambiguous regions</source>
        <translation>用斜线标出不确定区域</translation>
    </message>
    <message>
        <source>Mark where the two-class decisions name no class, or more than one.</source>
        <translation>标出各两类判决未给出类别或给出多个类别的区域。</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权空间</translation>
    </message>
    <message>
        <source>Show the criterion and the path of the weights.</source>
        <translation>显示准则函数和权向量的轨迹。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>It is over {size} MB. Keep large tables in data files.</source>
        <translation>文件超过 {size} MB。请把大表格存放在数据文件中。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>不是 UTF-8 文本。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is not valid TOML: {cause}.</source>
        <translation>不是有效的 TOML：{cause}。</translation>
    </message>
    <message>
        <source>It has no format. Start an experiment file with the line: format = {format}</source>
        <translation>缺少 format。实验文件须以这一行开头：format = {format}</translation>
    </message>
    <message>
        <source>It is in format {found}, and this Separatrix reads format {known}. Upgrade to open it.</source>
        <translation>文件格式版本为 {found}，而此 Separatrix 只能读取版本 {known}。请升级后打开。</translation>
    </message>
    <message>
        <source>a list of names, or of positions from 1</source>
        <translation>名称列表，或从 1 起的位置列表</translation>
    </message>
    <message>
        <source>a list of class names</source>
        <translation>类别名称列表</translation>
    </message>
    <message>
        <source>[[models]] tables</source>
        <translation>[[models]] 表</translation>
    </message>
    <message>
        <source>It has no model. Add a [[models]] table with, say, algorithm = &quot;perceptron&quot;.</source>
        <translation>没有模型。请添加 [[models]] 表，例如写上 algorithm = &quot;perceptron&quot;。</translation>
    </message>
    <message>
        <source>names, each with a formula such as &quot;x1^2&quot;</source>
        <translation>名称，每个名称对应一个公式，如 &quot;x1^2&quot;</translation>
    </message>
    <message>
        <source>a list of points such as [[5.0, 3.1]]</source>
        <translation>点的列表，如 [[5.0, 3.1]]</translation>
    </message>
    <message>
        <source>true, false or &quot;auto&quot;</source>
        <translation>true、false 或 &quot;auto&quot;</translation>
    </message>
    <message>
        <source>[[also_test]] tables</source>
        <translation>[[also_test]] 表</translation>
    </message>
    <message>
        <source>There is no algorithm. Give one of {names}.</source>
        <translation>缺少 algorithm。可选：{names}。</translation>
    </message>
    <message>
        <source>labels, each with its class, such as { 1 = &quot;MALE&quot; }</source>
        <translation>标签及其对应的类别，如 { 1 = &quot;MALE&quot; }</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数值列表</translation>
    </message>
    <message>
        <source>Give both a parameter and its values.</source>
        <translation>请同时给出 parameter 和 values。</translation>
    </message>
    <message>
        <source>{name} was not saved, as it would not open again. {cause}</source>
        <translation>{name} 未保存，因为保存后将无法再打开。{cause}</translation>
    </message>
    <message>
        <source>The point has {given} values. Give one for each of {names}.</source>
        <translation>该点有 {given} 个值。请为 {names} 各给出一个值。</translation>
    </message>
    <message>
        <source>The point has {given} numbers. Give {needed}, one for each feature.</source>
        <translation>该点有 {given} 个数，应为 {needed} 个，每个特征一个。</translation>
    </message>
    <message>
        <source>{name} has no value {value}. Choose from {values}.</source>
        <translation>{name} 没有取值 {value}。请从 {values} 中选择。</translation>
    </message>
    <message>
        <source>The point has values beyond ±1e30. Give smaller ones.</source>
        <translation>该点的值超出 ±1e30。请给出较小的值。</translation>
    </message>
    <message>
        <source>There are no rows to train on. Choose classes that have rows, or add points.</source>
        <translation>没有可用于训练的样本。请选择有样本的类别，或添加点。</translation>
    </message>
    <message>
        <source>There is only one class, {name}. Choose or add a second one to train.</source>
        <translation>只有 {name} 一个类别。请再选择或添加一类才能训练。</translation>
    </message>
    <message>
        <source>Only generated points can be drawn afresh. Choose them, or test in another way.</source>
        <translation>只有生成的点才能重新抽取。请选择生成的点，或改用其他测试方式。</translation>
    </message>
    <message>
        <source>That is over {count:,} numbers. Use fewer rows or dimensions.</source>
        <translation>这超过了 {count:,} 个数。请减少行数或维数。</translation>
    </message>
    <message>
        <source>A class&apos;s only row always trains, and is never tested: {names}.</source>
        <translation>只有一个样本的类别，该样本始终用于训练，不参与测试：{names}。</translation>
    </message>
    <message>
        <source>There are no classes. If each class has its own file, open them together.</source>
        <translation>数据没有类别。如果每类各有一个文件，请一起打开。</translation>
    </message>
    <message>
        <source>The test file has no labels, so its rows are classified but not scored.</source>
        <translation>测试文件没有类别标签，因此只给出分类结果，不计算正确率。</translation>
    </message>
    <message>
        <source>No test file is chosen. Choose one, or test on held-out rows.</source>
        <translation>未选择测试文件。请选择一个，或改用留出法。</translation>
    </message>
    <message>
        <source>Leave-one-out takes up to {rows:,} rows. Use k folds.</source>
        <translation>留一法最多支持 {rows:,} 个样本。请改用 k 折交叉验证。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a list of numbers or texts</source>
        <translation>由数字或文本组成的列表</translation>
    </message>
    <message>
        <source>a list for each class, of numbers from {low} to {high}</source>
        <translation>每类一个列表，其中的数在 {low} 到 {high} 之间</translation>
    </message>
    <message>
        <source>Between double quotes, a backslash starts a special character. Write / in a path, or use single quotes.</source>
        <translation>在双引号中，反斜杠表示特殊字符的开始。请在路径中写 /，或改用单引号。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>one of {names}</source>
        <translation>{names} 之一</translation>
    </message>
    <message>
        <source>a [{name}] table</source>
        <translation>[{name}] 表</translation>
    </message>
    <message>
        <source>{key} is not a key here. Use {names}.</source>
        <translation>{key} 不是此处可用的键。可用：{names}。</translation>
    </message>
    <message>
        <source>In [{where}]: {message}</source>
        <translation>在 [{where}] 中：{message}</translation>
    </message>
    <message>
        <source>Course exercises</source>
        <translation>课程练习</translation>
    </message>
    <message>
        <source>Least squares and margins</source>
        <translation>最小二乘与间隔</translation>
    </message>
    <message>
        <source>Bayes decisions</source>
        <translation>贝叶斯决策</translation>
    </message>
    <message>
        <source>Curved boundaries</source>
        <translation>非线性决策面</translation>
    </message>
    <message>
        <source>Fitting and testing</source>
        <translation>拟合与测试</translation>
    </message>
    <message>
        <source>Separable, with a margin</source>
        <translation>线性可分，有间隔</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>两个正态分布</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心圆环</translation>
    </message>
    <message>
        <source>An outlier</source>
        <translation>含离群点</translation>
    </message>
    <message>
        <source>Several classes</source>
        <translation>多个类别</translation>
    </message>
    <message>
        <source>Two numbers: x₁, x₂.</source>
        <translation>两个数：x₁、x₂。</translation>
    </message>
    <message>
        <source>Three numbers: the variance of x₁, the covariance, and the variance of x₂.</source>
        <translation>三个数：x₁ 的方差、协方差、x₂ 的方差。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>What to generate.</source>
        <translation>要生成的数据。</translation>
    </message>
    <message>
        <source>Rows in each class.</source>
        <translation>每类的样本数。</translation>
    </message>
    <message>
        <source>Points per class</source>
        <translation>每类样本数</translation>
    </message>
    <message>
        <source>Any Gaussians</source>
        <translation>任意高斯分布</translation>
    </message>
    <message>
        <source>A random line</source>
        <translation>随机直线</translation>
    </message>
    <message>
        <source>A random circle</source>
        <translation>随机圆</translation>
    </message>
    <message>
        <source>Points drawn evenly from the square between −1 and 1.</source>
        <translation>在 −1 到 1 的正方形内均匀抽取的点。</translation>
    </message>
    <message>
        <source>Label noise</source>
        <translation>标签噪声</translation>
    </message>
    <message>
        <source>The chance that a row&apos;s class is flipped, in training and in testing.</source>
        <translation>每行的类别被翻转的概率，训练和测试都适用。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Their centres lie on a circle.</source>
        <translation>各类的中心位于同一圆周上。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The width of the empty band between the classes.</source>
        <translation>两类之间空白带的宽度。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far points stray from the shape.</source>
        <translation>各点偏离形状的程度。</translation>
    </message>
    <message>
        <source>Mean of A</source>
        <translation>A 的均值</translation>
    </message>
    <message>
        <source>Covariance of A</source>
        <translation>A 的协方差</translation>
    </message>
    <message>
        <source>Mean of B</source>
        <translation>B 的均值</translation>
    </message>
    <message>
        <source>Covariance of B</source>
        <translation>B 的协方差</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>数据的随机种子</translation>
    </message>
    <message>
        <source>Another seed, other points.</source>
        <translation>换一个种子，就换一批点。</translation>
    </message>
    <message>
        <source>A mean is two numbers: x₁, x₂.</source>
        <translation>均值是两个数：x₁、x₂。</translation>
    </message>
    <message>
        <source>A covariance is three numbers a, c, b, with variances a, b &gt; 0 and c² &lt; a·b.</source>
        <translation>协方差是三个数 a、c、b，其中方差 a、b 均大于 0，且 c² &lt; a·b。</translation>
    </message>
    <message>
        <source>Give 2 to {classes} means, each with the same count of numbers, from 1 to {dimensions}.</source>
        <translation>请给出 2 到 {classes} 个均值，每个所含数字的个数相同，在 1 到 {dimensions} 之间。</translation>
    </message>
    <message>
        <source>Give a covariance and a whole size for each of the {count} means.</source>
        <translation>请为这 {count} 个均值各给出一个协方差和一个整数行数。</translation>
    </message>
    <message>
        <source>A covariance is one variance, {count} variances, or the {count} × {count} matrix row by row.</source>
        <translation>协方差可以是一个方差、{count} 个方差，或逐行写出的 {count} × {count} 矩阵。</translation>
    </message>
    <message>
        <source>A covariance must be symmetric, with a variance above 0 in every direction.</source>
        <translation>协方差必须对称，且每个方向上的方差都大于 0。</translation>
    </message>
    <message>
        <source>Stopped before the end. Press Train to run it again.</source>
        <translation>已中途停止。点击“训练”可重新运行。</translation>
    </message>
    <message>
        <source>Give exactly one source of data: dataset, files, points or generator.</source>
        <translation>请给出且只给出一种数据来源：dataset、files、points 或 generator。</translation>
    </message>
    <message>
        <source>column names, each with one of {roles}</source>
        <translation>列名，每列对应 {roles} 之一</translation>
    </message>
    <message>
        <source>a list of file names</source>
        <translation>文件名列表</translation>
    </message>
    <message>
        <source>There is no file {name}.</source>
        <translation>没有文件 {name}。</translation>
    </message>
    <message>
        <source>a column&apos;s name or position</source>
        <translation>列的名称或位置</translation>
    </message>
    <message>
        <source>a list of SHA-256 checksums</source>
        <translation>SHA-256 校验和列表</translation>
    </message>
    <message>
        <source>a list of rows such as [3, 3, &quot;yes&quot;]</source>
        <translation>样本列表，样本形如 [3, 3, &quot;yes&quot;]</translation>
    </message>
    <message>
        <source>0, for points without a class</source>
        <translation>0（表示样本点没有类别）</translation>
    </message>
    <message>
        <source>different names</source>
        <translation>互不相同的名称</translation>
    </message>
    <message>
        <source>Point {number} has {count} values. Give each its features, then its class.</source>
        <translation>第 {number} 个点有 {count} 个值。每个点须先写各特征，再写类别。</translation>
    </message>
    <message>
        <source>columns must name each feature, the class, and every column in roles.</source>
        <translation>columns 须列出每个特征、类别以及 roles 中的每一列。</translation>
    </message>
    <message>
        <source>column names, each with a list of values</source>
        <translation>列名，每列对应一个取值列表</translation>
    </message>
    <message>
        <source>Point {number} has {text} for a feature. Write a number, without quotes.</source>
        <translation>第 {number} 个点的某个特征为 {text}。请写成数值，不加引号。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>a height and a width in pixels</source>
        <translation>以像素计的高和宽</translation>
    </message>
    <message>
        <source>g = {bias} everywhere</source>
        <translation>处处 g = {bias}</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权值</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p 值</translation>
    </message>
    <message>
        <source>Standard errors</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Weights, in the data&apos;s own units</source>
        <translation>权值（按数据原始单位）</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>k solves</source>
        <translation>k 满足</translation>
    </message>
    <message>
        <source>the start; the unit (w, b) with margin γ</source>
        <translation>初值；间隔为 γ 的单位向量 (w, b)</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>A line exists, but perhaps none through the origin: try with the bias on.</source>
        <translation>存在分界直线，但未必经过原点：请开启偏置再试。</translation>
    </message>
    <message>
        <source>A line exists, but needs more updates: raise the limit.</source>
        <translation>存在分界直线，但需要更多次更新：请提高上限。</translation>
    </message>
    <message>
        <source>A line exists, but needs more epochs: raise the limit, or standardise.</source>
        <translation>存在能完全分开两类的直线，但需要更多轮：请提高上限，或标准化。</translation>
    </message>
    <message>
        <source>No line exists, so more epochs will not help: try Pocket or the SVM.</source>
        <translation>不存在能完全分开两类的直线，增加轮数也无济于事：请试试口袋算法或支持向量机。</translation>
    </message>
    <message>
        <source>mean risk</source>
        <translation>平均风险</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>margin γ, radius R</source>
        <translation>间隔 γ，半径 R</translation>
    </message>
    <message>
        <source>Novikoff&apos;s bound</source>
        <translation>Novikoff 上界</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已求解</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>达到上限</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>infeasible</source>
        <translation>无可行解</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>None of the values to try gave a model in every fold. {reason}</source>
        <translation>没有哪个候选值能在每一折上都得到模型。{reason}</translation>
    </message>
    <message>
        <source>{name} has no effect with these settings. Cross-validate another, or None.</source>
        <translation>在当前设置下，{name}不起作用。请改选其他参数做交叉验证，或选“无”。</translation>
    </message>
    <message>
        <source>Cross-validation needs a class with two training rows or more. Add rows.</source>
        <translation>交叉验证要求至少有一类含两个或更多训练样本。请添加样本。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>wrong, of {rows:,}</source>
        <translation>错分数（共 {rows:,}）</translation>
    </message>
    <message>
        <source>{name} = {value}, by {folds} folds of the training rows</source>
        <translation>{name} = {value}，由训练样本的 {folds} 折交叉验证选出</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新过程</translation>
    </message>
    <message>
        <source>J = mean squared error</source>
        <translation>J = 平均平方误差</translation>
    </message>
    <message>
        <source>J = mean cross-entropy</source>
        <translation>J = 平均交叉熵</translation>
    </message>
    <message>
        <source>Diverged: the weights grow without bound at this rate. Lower it.</source>
        <translation>发散：在此学习率下权重无限增大。请减小学习率。</translation>
    </message>
    <message>
        <source>The loss was low in every class in epoch {count:,}, with J = {loss}.</source>
        <translation>第 {count:,} 轮时各类的损失都已很低，J = {loss}。</translation>
    </message>
    <message>
        <source>Stopped at the limit, epoch {count:,}, with J = {loss}.</source>
        <translation>在第 {count:,} 轮达到上限而停止，J = {loss}。</translation>
    </message>
    <message>
        <source>Unless the classes overlap, try more epochs or hidden units, or another rate or seed.</source>
        <translation>若各类并不重叠，请增加轮数或隐单元，或换一个学习率或随机种子。</translation>
    </message>
    <message>
        <source>{count:,} rows, with mean E = {loss}. The first:</source>
        <translation>{count:,} 个样本，E 的均值为 {loss}。其中第一个：</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>{count:,} weights and biases move. The one with the steepest slope:</source>
        <translation>共更新 {count:,} 个权重和偏置。其中偏导数绝对值最大的是：</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Confusion on the test rows</source>
        <translation>测试集混淆矩阵</translation>
    </message>
    <message>
        <source>Confusion on the training rows</source>
        <translation>训练集混淆矩阵</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>set</source>
        <translation>所属集合</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>最短距离</translation>
    </message>
    <message>
        <source>Merge the two clusters whose nearest rows are closest</source>
        <translation>合并最近样本之间距离最小的两个簇</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>最长距离</translation>
    </message>
    <message>
        <source>Merge the two clusters whose farthest rows are closest</source>
        <translation>合并最远样本之间距离最小的两个簇</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均距离</translation>
    </message>
    <message>
        <source>Merge the two clusters whose rows are closest on average</source>
        <translation>合并样本之间平均距离最小的两个簇</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Ward 法</translation>
    </message>
    <message>
        <source>Merge the two clusters whose union adds least to J = Σ ‖x − m‖²</source>
        <translation>合并使 J = Σ ‖x − m‖² 增加最少的两个簇</translation>
    </message>
    <message>
        <source>Hierarchical clustering</source>
        <translation>层次聚类</translation>
    </message>
    <message>
        <source>Merge the closest two clusters, until one is left</source>
        <translation>合并最近的两个簇，直到只剩一个</translation>
    </message>
    <message>
        <source>Every row starts as a cluster, and the closest two merge, again and again. The merges make a tree, and cutting it gives any number of clusters.</source>
        <translation>开始时每个样本自成一簇，然后反复合并最近的两个簇。这些合并构成一棵树，切开它可以得到任意数目的簇。</translation>
    </message>
    <message>
        <source>The dendrogram grows from its leaves. A long stretch without a merge is a good place to cut.</source>
        <translation>树状图从叶子向上生长。很长一段没有合并的地方适合切开。</translation>
    </message>
    <message>
        <source>A merge is never undone. Single linkage chains clusters together through stray rows, and the others break up long clusters.</source>
        <translation>合并之后不能撤销。最短距离法会经由零散的样本把簇连成一串，其他方法则会拆开细长的簇。</translation>
    </message>
    <message>
        <source>tree complete</source>
        <translation>树已建成</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>簇间距离</translation>
    </message>
    <message>
        <source>The distance between two clusters: that of their nearest rows; of their farthest rows; the mean over all pairs of rows; or √(2ΔJ), where ΔJ is what merging them adds to the squared distances from the means.</source>
        <translation>两个簇之间的距离：最近样本的距离；最远样本的距离；所有样本对的平均距离；或 √(2ΔJ)，其中 ΔJ 是合并后到均值的距离平方和的增量。</translation>
    </message>
    <message>
        <source>It keeps the distance between every two rows. Use fewer rows, or k-means.</source>
        <translation>它要保存每两个样本之间的距离。请减少样本，或改用 k 均值。</translation>
    </message>
    <message>
        <source>The tree is complete. Cut it elsewhere by changing Clusters.</source>
        <translation>树已建成。改变簇数可以在别处切开。</translation>
    </message>
    <message>
        <source>The cut falls between merges at the same distance, {distance}, so other clusters would be as right.</source>
        <translation>切口落在距离同为 {distance} 的几次合并之间，因此别的分法同样正确。</translation>
    </message>
    <message>
        <source>merge distance</source>
        <translation>合并距离</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>clusters left</source>
        <translation>剩余簇数</translation>
    </message>
    <message>
        <source>{count:,}, one for each row</source>
        <translation>{count:,}，每个样本一簇</translation>
    </message>
    <message>
        <source>closest</source>
        <translation>最近的一对</translation>
    </message>
    <message>
        <source>{count}; this merge is above the cut, so the rows keep their clusters</source>
        <translation>{count}；这次合并在切口之上，样本所属的簇不变</translation>
    </message>
    <message>
        <source>to {cluster}</source>
        <translation>到 {cluster}</translation>
    </message>
    <message>
        <source>distances</source>
        <translation>距离表</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>划分序号</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>share, %</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>so far, %</source>
        <translation>累计（%）</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>各轴</translation>
    </message>
    <message>
        <source>s.d.</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Features by class</source>
        <translation>各类的特征统计</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>± s.d.</source>
        <translation>± 标准差</translation>
    </message>
    <message>
        <source>test %</source>
        <translation>测试正确率（%）</translation>
    </message>
    <message>
        <source>train %</source>
        <translation>训练正确率（%）</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>matched %</source>
        <translation>匹配正确率 %</translation>
    </message>
    <message>
        <source>test matched %</source>
        <translation>测试匹配正确率 %</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>median ms</source>
        <translation>耗时中位数（ms）</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>结束状态</translation>
    </message>
    <message>
        <source>split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Every run</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>各类指标</translation>
    </message>
    <message>
        <source>Confusion of {name}, summed over the splits</source>
        <translation>{name} 的混淆矩阵（各次划分之和）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Runs that ended at the limit: {count:,}.</source>
        <translation>有 {count:,} 次运行因达到上限而结束。</translation>
    </message>
    <message>
        <source>training error %</source>
        <translation>训练错误率（%）</translation>
    </message>
    <message>
        <source>test error %</source>
        <translation>测试错误率（%）</translation>
    </message>
    <message>
        <source>Runs beyond the last bar: {count:,}, up to {most}.</source>
        <translation>有 {count:,} 次运行超出最后一柱，最大为 {most}。</translation>
    </message>
    <message>
        <source>{name} (mean {mean}, median {median})</source>
        <translation>{name}（均值 {mean}，中位数 {median}）</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>{path} already exists. Choose another name or folder for the frames.</source>
        <translation>{path} 已存在。请为各帧另选名称或文件夹。</translation>
    </message>
    <message>
        <source>{path} already exists. Choose another folder, or add --overwrite.</source>
        <translation>{path} 已存在。请另选文件夹，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>NumPy code</source>
        <translation>NumPy 代码</translation>
    </message>
    <message>
        <source>Octave code</source>
        <translation>Octave 代码</translation>
    </message>
    <message>
        <source>This run gave no model to save. {reason}</source>
        <translation>本次运行没有可保存的模型。{reason}</translation>
    </message>
    <message>
        <source>Code is written only for a network, one linear function, or the largest of one for each class. Save as JSON.</source>
        <translation>只有神经网络、单个线性函数，或每类一个线性函数取最大值的模型才能导出为代码。请保存为 JSON。</translation>
    </message>
    <message>
        <source>{algorithm}, trained in Separatrix.</source>
        <translation>{algorithm}，由 Separatrix 训练。</translation>
    </message>
    <message>
        <source>classify(x) takes a row for each sample, with the features in this order and in their own units.</source>
        <translation>classify(x) 的输入每行一个样本，特征按以下顺序排列，使用原始单位。</translation>
    </message>
    <message>
        <source>Write this method yourself, and Separatrix will check it: {method}</source>
        <translation>请自己编写这个方法，Separatrix 会检查它：{method}</translation>
    </message>
    <message>
        <source>Rule: {rule}</source>
        <translation>规则：{rule}</translation>
    </message>
    <message>
        <source>Data: {name}</source>
        <translation>数据：{name}</translation>
    </message>
    <message>
        <source>x is {rows} × {features}: a row for each training sample, in the order and the units trained on.</source>
        <translation>x 为 {rows} × {features}：每个训练样本一行，顺序和单位与训练时相同。</translation>
    </message>
    <message>
        <source>Its columns: {names}</source>
        <translation>各列为：{names}</translation>
    </message>
    <message>
        <source>They are scaled already.</source>
        <translation>这些列已经过缩放。</translation>
    </message>
    <message>
        <source>y is the class of each row: {classes}</source>
        <translation>y 是每一行的类别：{classes}</translation>
    </message>
    <message>
        <source>Your code goes here.</source>
        <translation>在这里写你的代码。</translation>
    </message>
    <message>
        <source>Give each row of new_x a label, as in y. Clusters are numbered from 0.</source>
        <translation>为 new_x 的每一行给出一个标签，取值与 y 相同。簇从 0 开始编号。</translation>
    </message>
    <message>
        <source>After each update, write:  {code}</source>
        <translation>每次更新后写上：{code}</translation>
    </message>
    <message>
        <source>Run this file, then check the file {name} that it saves.</source>
        <translation>运行本文件，然后检查它保存的文件 {name}。</translation>
    </message>
    <message>
        <source>Of classes that tie, the first wins, however the sums were rounded.</source>
        <translation>若几个类别并列，则取排在最前的类别，与求和时的舍入无关。</translation>
    </message>
    <message>
        <source>A point on the line goes to the first class, however the sum was rounded.</source>
        <translation>恰在分界线上的点归入第一类，与求和时的舍入无关。</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>{algorithm}: mean error over the splits, against {name}.</source>
        <translation>{algorithm}：各次划分的平均错误率随 {name} 的变化。</translation>
    </message>
    <message>
        <source>Classifiers on {data}</source>
        <translation>{data} 分类实验</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>{name} ({count:,})</source>
        <translation>{name}（{count:,}）</translation>
    </message>
    <message>
        <source>{first} is +1 and {second} is −1</source>
        <translation>{first} 为 +1，{second} 为 −1</translation>
    </message>
    <message>
        <source>{name}, {rows:,} rows</source>
        <translation>{name}，{rows:,} 个样本</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>All the boundaries</source>
        <translation>所有决策面</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑示例</translation>
    </message>
    <message>
        <source>Opens on</source>
        <translation>打开时显示</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, - or 1. starts a list, and $w^T x + b$ is a formula.</source>
        <translation>空一行即另起一段，以减号或编号开头即为列表，$w^T x + b$ 是公式。</translation>
    </message>
    <message>
        <source>QUESTIONS</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>PREVIEW</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Discard your changes to the lesson?</source>
        <translation>放弃对示例的修改吗？</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>所用样本</translation>
    </message>
    <message>
        <source>{used:,} of {rows:,}</source>
        <translation>{used:,} 个（共 {rows:,} 个）</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>The points.</source>
        <translation>样本点。</translation>
    </message>
    <message>
        <source>The test points.</source>
        <translation>测试样本点。</translation>
    </message>
    <message>
        <source>{share} of each class is held out at random</source>
        <translation>每类随机留出 {share}</translation>
    </message>
    <message>
        <source>None: accuracy is measured on the training rows</source>
        <translation>无：正确率在训练集上计算</translation>
    </message>
    <message>
        <source>Stratified {folds}-fold cross-validation</source>
        <translation>分层 {folds} 折交叉验证</translation>
    </message>
    <message>
        <source>A separate test file</source>
        <translation>独立的测试文件</translation>
    </message>
    <message>
        <source>{train:,} training rows and {test:,} test rows</source>
        <translation>{train:,} 个训练样本，{test:,} 个测试样本</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>划分次数</translation>
    </message>
    <message>
        <source>{count:,}, the same for every algorithm</source>
        <translation>{count:,} 次，各算法相同</translation>
    </message>
    <message>
        <source>First split</source>
        <translation>第一次划分</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Yes, from the training rows of each split</source>
        <translation>是，依据每次划分的训练样本</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Missing cells</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Filled with the training means of each split</source>
        <translation>用每次划分的训练集均值填补</translation>
    </message>
    <message>
        <source>In {count:,} of the splits, from their training rows</source>
        <translation>其中 {count:,} 次划分按各自的训练样本标准化</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>运行结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>From the first split.</source>
        <translation>取自第一次划分。</translation>
    </message>
    <message>
        <source>{name}: the losses. Rows: true class; columns: decision.</source>
        <translation>{name}：损失表。行：真实类别；列：决策。</translation>
    </message>
    <message>
        <source>The working for {point}:</source>
        <translation>{point} 的计算过程：</translation>
    </message>
    <message>
        <source>Class means are in the data&apos;s own units, and the other tables in standardised units.</source>
        <translation>类均值采用数据的原始单位，其余各表采用标准化单位。</translation>
    </message>
    <message>
        <source>The first {count} of {all:,} tables follow.</source>
        <translation>共 {all:,} 张表，以下为前 {count} 张。</translation>
    </message>
    <message>
        <source>{table}: too wide to print. The Model tab exports it.</source>
        <translation>{table}：表格太宽，未列出。可在“模型”页导出。</translation>
    </message>
    <message>
        <source>{name}: the samples and the decision boundary.</source>
        <translation>{name}：样本与决策面。</translation>
    </message>
    <message>
        <source>{name}: the samples and the mistakes.</source>
        <translation>{name}：样本与错分。</translation>
    </message>
    <message>
        <source>{name}: the samples.</source>
        <translation>{name}：样本。</translation>
    </message>
    <message>
        <source>{name}: the samples and their clusters.</source>
        <translation>{name}：样本及其所属的簇。</translation>
    </message>
    <message>
        <source>{name}: each sample&apos;s distance from the boundary, in all the features.</source>
        <translation>{name}：各样本在完整特征空间中到决策面的距离。</translation>
    </message>
    <message>
        <source>{name}: the course of training.</source>
        <translation>{name}：训练过程。</translation>
    </message>
    <message>
        <source>{name}: histograms over {count:,} runs.</source>
        <translation>{name}：{count:,} 次运行的直方图。</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Summed over the splits.</source>
        <translation>各次划分之和。</translation>
    </message>
    <message>
        <source>Rows: true class; columns: predicted class.</source>
        <translation>行：真实类别；列：预测类别。</translation>
    </message>
    <message>
        <source>{share} ({right:,} of {rows:,})</source>
        <translation>{share}（{right:,}/{rows:,}）</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>训练正确率</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试正确率</translation>
    </message>
    <message>
        <source>These rows have no labels, which a classifier needs. Choose a class column, or a clustering such as k-means.</source>
        <translation>这些样本没有类别标签，而分类器需要标签。请选择类别列，或改用 k 均值等聚类方法。</translation>
    </message>
    <message>
        <source>{name} (matched)</source>
        <translation>{name}（匹配后）</translation>
    </message>
    <message>
        <source>In {name}</source>
        <translation>属于{name}</translation>
    </message>
    <message>
        <source>PLACE A POINT</source>
        <translation>一个点属于哪个簇</translation>
    </message>
    <message>
        <source>Matched accuracy</source>
        <translation>匹配正确率</translation>
    </message>
    <message>
        <source>Matched accuracy on the test rows</source>
        <translation>测试集上的匹配正确率</translation>
    </message>
    <message>
        <source>matched, {right:,} of {all:,}</source>
        <translation>匹配 {right:,}/{all:,}</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>训练耗时</translation>
    </message>
    <message>
        <source>Accuracy and training time.</source>
        <translation>正确率和训练耗时。</translation>
    </message>
    <message>
        <source>Accuracy over {count:,} splits (mean, standard deviation and extremes), mean updates and median time.</source>
        <translation>{count:,} 次划分的正确率（均值、标准差和极值）、平均更新次数及耗时中位数。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>{algorithm}: the objective and the scores, against {name}.</source>
        <translation>{algorithm}：目标函数和各项评分随{name}的变化。</translation>
    </message>
    <message>
        <source>Clusters in {data}</source>
        <translation>{data} 的聚类</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>(No answer)</source>
        <translation>（未作答）</translation>
    </message>
    <message>
        <source>Used only to score the clusters</source>
        <translation>仅用于给聚类结果评分</translation>
    </message>
    <message>
        <source>The accuracies of {count:,} runs are too many to list.</source>
        <translation>{count:,} 次运行的正确率太多，不逐一列出。</translation>
    </message>
    <message>
        <source>Test accuracy of each run, in %.</source>
        <translation>每次运行的测试正确率（%）。</translation>
    </message>
    <message>
        <source>Training accuracy of each run, in %.</source>
        <translation>每次运行的训练正确率（%）。</translation>
    </message>
    <message>
        <source>A row holds up to ten splits, in order.</source>
        <translation>每行按顺序列出至多十次划分。</translation>
    </message>
    <message>
        <source>Accuracy, with a dot for each split.</source>
        <translation>正确率，每个点代表一次划分。</translation>
    </message>
    <message>
        <source>Accuracy.</source>
        <translation>正确率。</translation>
    </message>
    <message>
        <source>Accuracy, with a dot for each of the first {count} splits.</source>
        <translation>正确率，前 {count} 个划分各对应一个点。</translation>
    </message>
    <message>
        <source>Boxes span the quartiles, and whiskers the extremes.</source>
        <translation>箱体的两端为上、下四分位数，须线表示极值。</translation>
    </message>
    <message>
        <source>Every algorithm&apos;s boundary, from the same training rows.</source>
        <translation>各算法在相同训练样本上得到的决策面。</translation>
    </message>
    <message>
        <source>Losses during training on the same rows, on logarithmic axes.</source>
        <translation>在相同样本上训练时的损失，采用对数坐标。</translation>
    </message>
    <message>
        <source>Precision, recall, F1 and AUC.</source>
        <translation>精确率、召回率、F1 和 AUC。</translation>
    </message>
    <message>
        <source>Precision, recall and F1, over all the splits.</source>
        <translation>全部划分的精确率、召回率和 F1。</translation>
    </message>
    <message>
        <source>AUC of each class, from the first repeat only.</source>
        <translation>各类的 AUC，仅取自第一次重复。</translation>
    </message>
    <message>
        <source>ROC curves, with {name} as the positive class.</source>
        <translation>ROC 曲线，以 {name} 为正类。</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>待分类点</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错分样本</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Rows in the picked cell: {count:,} of {all:,}. True class → answer</source>
        <translation>所选单元格中的行：{count:,}／{all:,}。真实类别 → 判决</translation>
    </message>
    <message>
        <source>Test rows missed: {count:,} of {all:,}. True class → answer</source>
        <translation>未分对的测试行：{count:,}／{all:,}。真实类别 → 判决</translation>
    </message>
    <message>
        <source>Training rows missed: {count:,} of {all:,}. True class → answer</source>
        <translation>未分对的训练行：{count:,}／{all:,}。真实类别 → 判决</translation>
    </message>
    <message>
        <source>Click a point of the plot, or a picture among the mistakes.</source>
        <translation>请点击图中的一个点，或错分样本中的一张图片。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The point, then the training rows that vote on it, nearest first</source>
        <translation>该点，以及为它投票的训练行（由近到远）</translation>
    </message>
    <message>
        <source>The point, then the nearest training rows by Euclidean distance</source>
        <translation>该点，以及按欧氏距离最近的训练行</translation>
    </message>
    <message>
        <source>+ for {name}</source>
        <translation>+ 支持 {name}</translation>
    </message>
    <message>
        <source>− for {name}</source>
        <translation>− 支持 {name}</translation>
    </message>
    <message>
        <source>Weights of the standardised pixels</source>
        <translation>标准化后各像素的权重</translation>
    </message>
    <message>
        <source>Weights of the pixels</source>
        <translation>各像素的权重</translation>
    </message>
    <message>
        <source>The mean of each class&apos;s training rows</source>
        <translation>各类训练行的均值</translation>
    </message>
    <message>
        <source>The centre of each cluster</source>
        <translation>各簇的中心</translation>
    </message>
    <message>
        <source>The mean of each cluster&apos;s rows</source>
        <translation>各簇样本的均值</translation>
    </message>
    <message>
        <source>The class given to each probe.</source>
        <translation>各待分类点的分类结果。</translation>
    </message>
    <message>
        <source>The cluster of each probe.</source>
        <translation>各待分类点所属的簇。</translation>
    </message>
    <message>
        <source>Scores of the clusters, as means over the splits.</source>
        <translation>聚类的评分，取各次划分的均值。</translation>
    </message>
    <message>
        <source>Scores of the clusters.</source>
        <translation>聚类的评分。</translation>
    </message>
    <message>
        <source>Scores. Average accuracy is the mean of the classes&apos; own accuracies, and κ is Cohen&apos;s kappa.</source>
        <translation>评分。平均正确率是各类正确率的均值，κ 是 Cohen 的 kappa 系数。</translation>
    </message>
    <message>
        <source>How often cross-validation, within the training rows, chose each value.</source>
        <translation>在训练样本内做交叉验证时，各取值被选中的次数。</translation>
    </message>
    <message>
        <source>{name} gave no model. {reason}</source>
        <translation>{name} 未得到模型。{reason}</translation>
    </message>
    <message>
        <source>{name} gave no model on {count:,} of the splits, which its accuracies leave out. {reason}</source>
        <translation>{name} 在 {count:,} 次划分中未得到模型，这些划分不计入其正确率。{reason}</translation>
    </message>
    <message>
        <source>The first {rows} of {all_rows:,} rows and {columns} of {all_columns:,} columns.</source>
        <translation>共 {all_rows:,} 行、{all_columns:,} 列，此处为前 {rows} 行、前 {columns} 列。</translation>
    </message>
    <message>
        <source>The first {rows} of {all_rows:,} rows.</source>
        <translation>共 {all_rows:,} 行，此处为前 {rows} 行。</translation>
    </message>
    <message>
        <source>Table {number}: </source>
        <translation>表 {number}：</translation>
    </message>
    <message>
        <source>Figure {number}: </source>
        <translation>图 {number}：</translation>
    </message>
    <message>
        <source>Classification experiments</source>
        <translation>分类实验报告</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>There is no figure to export. Train a model first.</source>
        <translation>没有可导出的图形。请先训练模型。</translation>
    </message>
    <message>
        <source>This run has no steps to animate. Choose a method that trains in steps, such as Perceptron.</source>
        <translation>本次运行没有可制成动画的步骤。请选择感知器等逐步训练的方法。</translation>
    </message>
    <message>
        <source>{shown} of {steps:,} steps are shown.</source>
        <translation>共 {steps:,} 步，显示其中 {shown} 步。</translation>
    </message>
    <message>
        <source>{title}, epoch {epoch:,}</source>
        <translation>{title}，第 {epoch:,} 轮</translation>
    </message>
    <message>
        <source>The name {name} must end in one of {suffixes}.</source>
        <translation>文件名 {name} 须以 {suffixes} 之一结尾。</translation>
    </message>
    <message>
        <source>The labels and the legend leave no room for the plot. Make the page larger.</source>
        <translation>标注和图例占满了页面，放不下图形。请加大页面。</translation>
    </message>
    <message>
        <source>Width and height must be from {low} to {high} cm.</source>
        <translation>宽度和高度须在 {low} 到 {high} cm 之间。</translation>
    </message>
    <message>
        <source>The resolution must be from {low} to {high} dpi.</source>
        <translation>分辨率须在 {low} 到 {high} dpi 之间。</translation>
    </message>
    <message>
        <source>{across:,} × {down:,} pixels is more than {most} million. Lower the size or the resolution, or save as SVG or PDF.</source>
        <translation>{across:,} × {down:,} 像素超过了 {most} 百万像素。请减小尺寸或分辨率，或保存为 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>CSV for Excel</source>
        <translation>CSV（适用于 Excel）</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>This table has {cells:,} cells, and up to {most:,} can be copied. Save it as a file.</source>
        <translation>此表格有 {cells:,} 个单元格，最多只能复制 {most:,} 个。请保存为文件。</translation>
    </message>
    <message>
        <source>least possible: {value}</source>
        <translation>最小值：{value}</translation>
    </message>
    <message>
        <source>margins</source>
        <translation>间隔边界</translation>
    </message>
    <message>
        <source>class means</source>
        <translation>类均值</translation>
    </message>
    <message>
        <source>projection w·x</source>
        <translation>投影 w·x</translation>
    </message>
    <message>
        <source>rows, 1 in {stride}</source>
        <translation>样本（每 {stride} 个取 1 个）</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>多层感知器</translation>
    </message>
    <message>
        <source>Pass x forward, pass δ back, and move each weight against δ × its input</source>
        <translation>x 前向传播，δ 反向传播，每个权重沿“δ × 其输入”的反方向移动</translation>
    </message>
    <message>
        <source>Each hidden unit draws a soft line, and the next layer combines those lines into a boundary of any shape. Backpropagation is the chain rule: it tells each unit its share δ of the error.</source>
        <translation>每个隐单元画出一条软分界线，下一层把这些线组合成任意形状的边界。反向传播就是链式法则：它算出每个单元应分担的误差 δ。</translation>
    </message>
    <message>
        <source>The boundary bends as the hidden units find their places. Try two hidden units on XOR.</source>
        <translation>隐单元逐渐各就各位，边界随之弯曲。试试用两个隐单元解决异或问题。</translation>
    </message>
    <message>
        <source>With too few units it can stall in a local minimum, and with many it can learn the noise. The result depends on the seed.</source>
        <translation>单元太少可能陷入局部极小，太多则可能学到噪声。结果与随机种子有关。</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐单元数</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer: 8 is one layer, and 8, 4 is two.</source>
        <translation>各隐层的单元数：“8”是一层，“8, 4”是两层。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>The function f of a hidden unit: 1/(1 + exp(−net)), tanh(net), or max(0, net).</source>
        <translation>隐单元的函数 f：1/(1 + exp(−net))、tanh(net) 或 max(0, net)。</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid 函数</translation>
    </message>
    <message>
        <source>Loss E</source>
        <translation>损失 E</translation>
    </message>
    <message>
        <source>Cross-entropy is −ln of the probability given to a row&apos;s class. Squared error is ½ Σ (t − z)², with sigmoid outputs z and targets t of 0 or 1.</source>
        <translation>交叉熵是样本所属类别的预测概率的负对数。平方误差是 ½ Σ (t − z)²，其中 z 为 Sigmoid 输出，目标值 t 为 0 或 1。</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>The step size. Auto suits the optimiser, and is smaller where units have many inputs.</source>
        <translation>步长。“自动”按优化器选取，单元的输入较多时取得更小。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Each update follows the mean gradient of this many rows: 1 is single-sample, and All is batch.</source>
        <translation>每次更新使用这么多个样本的平均梯度：1 为单样本，“全部”为批量。</translation>
    </message>
    <message>
        <source>Adds ½λ‖w‖² to the mean loss, which smooths the boundary. The biases are left out.</source>
        <translation>在平均损失上加 ½λ‖w‖²，使边界更平滑。偏置不计在内。</translation>
    </message>
    <message>
        <source>The first weights. Random is drawn from the seed. Typed is w₁, w₂, …, b for each unit in turn, from the first hidden unit to the last output.</source>
        <translation>初始权重。“随机”由随机种子生成。“手动输入”依次给出每个单元的 w₁, w₂, …, b，从第一个隐单元到最后一个输出单元。</translation>
    </message>
    <message>
        <source>Stop at loss</source>
        <translation>停止损失</translation>
    </message>
    <message>
        <source>Stop after an epoch in which the mean of E was below this in every class.</source>
        <translation>某一轮中各类的 E 均值都低于此值时停止。</translation>
    </message>
    <message>
        <source>This network would have {count:,} weights, and the limit is {most:,}. Use fewer hidden units, or fewer features.</source>
        <translation>该网络将有 {count:,} 个权重，上限为 {most:,}。请减少隐单元或特征。</translation>
    </message>
    <message>
        <source>The typed start has {given} numbers. Give {needed} for a {shape} network: each unit&apos;s weights, then its bias.</source>
        <translation>输入的初始值有 {given} 个数，而 {shape} 网络需要 {needed} 个：每个单元先写权重，再写偏置。</translation>
    </message>
    <message>
        <source>Projections</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Posteriors</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Probability that a feature is 1</source>
        <translation>特征取 1 的概率</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>test accuracy, %</source>
        <translation>测试正确率（%）</translation>
    </message>
    <message>
        <source>training accuracy, %</source>
        <translation>训练正确率（%）</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>{name}: no model</source>
        <translation>{name}：无模型</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>决策面</translation>
    </message>
    <message>
        <source>Boundaries on {data}</source>
        <translation>决策面：{data}</translation>
    </message>
    <message>
        <source>ROC for {name}</source>
        <translation>{name} 的 ROC 曲线</translation>
    </message>
    <message>
        <source>From the first of the repeats.</source>
        <translation>取自第一次重复。</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>训练错误率</translation>
    </message>
    <message>
        <source>test error</source>
        <translation>测试错误率</translation>
    </message>
    <message>
        <source>{algorithm}: error against {name}</source>
        <translation>{algorithm}：错误率随 {name} 的变化</translation>
    </message>
    <message>
        <source>matched accuracy</source>
        <translation>匹配正确率</translation>
    </message>
    <message>
        <source>adjusted Rand</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>test matched accuracy</source>
        <translation>测试匹配正确率</translation>
    </message>
    <message>
        <source>test adjusted Rand</source>
        <translation>测试调整兰德指数</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>agreement with the classes</source>
        <translation>与类别的一致程度</translation>
    </message>
    <message>
        <source>Where a point is missing, training gave no model.</source>
        <translation>缺少数据点之处，训练未得到模型。</translation>
    </message>
    <message>
        <source>error, %</source>
        <translation>错误率（%）</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>current line</source>
        <translation>当前分界线</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>决策面</translation>
    </message>
    <message>
        <source>Too many points for markers: colour shows their density.</source>
        <translation>点太多，不逐个绘制：颜色表示其密度。</translation>
    </message>
    <message>
        <source>It is blank where a formula has no value.</source>
        <translation>公式无定义之处留白。</translation>
    </message>
    <message>
        <source>Only a single plane is drawn in 3-D. Rings mark this model&apos;s mistakes.</source>
        <translation>三维视图只能画出单个平面。圆圈标出此模型分错的样本。</translation>
    </message>
    <message>
        <source>No boundary crosses this view.</source>
        <translation>没有决策边界经过当前视图。</translation>
    </message>
    <message>
        <source>A place has the colour of its nearest row.</source>
        <translation>每个位置取其最近样本的颜色。</translation>
    </message>
    <message>
        <source>{algorithm} on {data}</source>
        <translation>{algorithm}：{data}</translation>
    </message>
    <message>
        <source>{title}, step {step:,}</source>
        <translation>{title}，第 {step:,} 步</translation>
    </message>
    <message>
        <source>{title}, update {update:,}</source>
        <translation>{title}，第 {update:,} 次更新</translation>
    </message>
    <message>
        <source>w = 0, so there is no line: g is {bias} everywhere.</source>
        <translation>w = 0，因此没有分界线：g 处处为 {bias}。</translation>
    </message>
    <message>
        <source>The hyperplane is parallel to this view, all of which is classed {name}.</source>
        <translation>超平面与此视图平行，整个视图都判为 {name}。</translation>
    </message>
    <message>
        <source>The line is off screen: all of this view is classed {name}.</source>
        <translation>分界线在视图之外：整个视图都判为 {name}。</translation>
    </message>
    <message>
        <source>w = 0, so there is no plane: g is {bias} everywhere.</source>
        <translation>w = 0，因此没有平面：g 处处等于 {bias}。</translation>
    </message>
    <message>
        <source>The plane misses this box, all of which is classed {name}.</source>
        <translation>平面不经过此方框，框内全部判为 {name}。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>Each row goes to the nearest centre, then each centre to the mean of its rows</source>
        <translation>每个样本归入最近的中心，再把每个中心移到其样本的均值处</translation>
    </message>
    <message>
        <source>Let a few centres stand for the rows. Assigning and moving both lower J, the sum of the squared distances from the rows to their centres, so the run must end.</source>
        <translation>用少数几个中心代表样本。分配和移动都会降低 J，即样本到各自中心的距离平方和，所以算法必定结束。</translation>
    </message>
    <message>
        <source>The centres jump at first and then creep, while ever fewer rows change cluster.</source>
        <translation>中心起初大步跳动，随后缓慢挪动，换簇的样本越来越少。</translation>
    </message>
    <message>
        <source>It ends at a local minimum of J, which depends on the start. It cuts long, curved or unequal groups wrongly, and a feature with a large scale decides alone.</source>
        <translation>它停在 J 的局部极小值，结果取决于初始中心。细长、弯曲或大小悬殊的簇会被切错，尺度大的特征会独自决定结果。</translation>
    </message>
    <message>
        <source>changed cluster: {count:,}, in rows {rows}</source>
        <translation>换簇的样本：{count:,} 个，在第 {rows} 行</translation>
    </message>
    <message>
        <source>{distances} for row {row}, so it goes to cluster {cluster}</source>
        <translation>第 {row} 行为 {distances}，所以归入簇 {cluster}</translation>
    </message>
    <message>
        <source>each row goes to the nearest centre</source>
        <translation>每个样本归入最近的中心</translation>
    </message>
    <message>
        <source>before</source>
        <translation>更新前</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Distances to the centres</source>
        <translation>到各中心的距离</translation>
    </message>
    <message>
        <source>each centre goes to the mean of its rows</source>
        <translation>每个中心移到其样本的均值处</translation>
    </message>
    <message>
        <source>{centre}: it has no rows, so it jumps to row {row}, the farthest from its own centre</source>
        <translation>{centre}：它没有样本，所以跳到第 {row} 行，即离自己的中心最远的样本</translation>
    </message>
    <message>
        <source>rows changed</source>
        <translation>换簇样本数</translation>
    </message>
    <message>
        <source>Rows were still changing cluster at the limit. Raise Max epochs.</source>
        <translation>达到上限时仍有样本在换簇。请增大最大轮数。</translation>
    </message>
    <message>
        <source>No row changes cluster. Another start may give a lower J.</source>
        <translation>已没有样本换簇。换一组初始中心可能得到更小的 J。</translation>
    </message>
    <message>
        <source>w, not to scale or from the origin</source>
        <translation>w（未按比例，起点不在原点）</translation>
    </message>
    <message>
        <source>{w}, not from the origin</source>
        <translation>{w}（起点不在原点）</translation>
    </message>
    <message>
        <source>{w}, from the mean</source>
        <translation>{w}（起点为均值）</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>修正量</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>待分类点</translation>
    </message>
    <message>
        <source>neighbourhood</source>
        <translation>邻域</translation>
    </message>
    <message>
        <source>between the means</source>
        <translation>均值连线</translation>
    </message>
    <message>
        <source>support vectors, off this slice</source>
        <translation>支持向量（不在此截面上）</translation>
    </message>
    <message>
        <source>line between two classes</source>
        <translation>两类之间的分界线</translation>
    </message>
    <message>
        <source>clusters, in colours that repeat</source>
        <translation>各簇（颜色会重复）</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>换了簇</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centres off screen: {centres}.</source>
        <translation>视图之外的中心：{centres}。</translation>
    </message>
    <message>
        <source>just merged</source>
        <translation>刚刚合并</translation>
    </message>
    <message>
        <source>shared, {percent:.0f} % or more</source>
        <translation>对另一簇的隶属度达 {percent:.0f} %</translation>
    </message>
    <message>
        <source>1 and 2 s.d.</source>
        <translation>1 倍和 2 倍标准差</translation>
    </message>
    <message>
        <source>1 s.d.</source>
        <translation>1 倍标准差</translation>
    </message>
    <message>
        <source>projection direction</source>
        <translation>投影方向</translation>
    </message>
    <message>
        <source>error on {name}</source>
        <translation>{name} 的错误率</translation>
    </message>
    <message>
        <source>P(error) = {error}</source>
        <translation>错误率 P(e) = {error}</translation>
    </message>
    <message>
        <source>The trained hyperplane, seen edge-on: every point lies on its true side.</source>
        <translation>侧视训练所得的超平面：每个点都位于它实际所在的一侧。</translation>
    </message>
    <message>
        <source>No boundary in this plane would be true of points with {count} features, so none is drawn.</source>
        <translation>样本有 {count} 个特征，此平面内的边界不能反映它们的分类，因此不画边界。</translation>
    </message>
    <message>
        <source>Rings come from the whole model.</source>
        <translation>圆圈依据完整的模型标出。</translation>
    </message>
    <message>
        <source>The rows&apos; colours come from the whole model.</source>
        <translation>样本的颜色依据完整的模型标出。</translation>
    </message>
    <message>
        <source>discriminant axis 1</source>
        <translation>判别轴 1</translation>
    </message>
    <message>
        <source>discriminant axis 2</source>
        <translation>判别轴 2</translation>
    </message>
    <message>
        <source>Regions are a slice: there are more discriminant axes.</source>
        <translation>决策域只是一个截面：还有其他判别轴。</translation>
    </message>
    <message>
        <source>the other {count} features</source>
        <translation>其余 {count} 个特征</translation>
    </message>
    <message>
        <source>Slice at the means: {where}.</source>
        <translation>均值处的截面：{where}。</translation>
    </message>
    <message>
        <source>component {number} ({share:.0f} % of variance)</source>
        <translation>主成分 {number}（占方差 {share:.0f}%）</translation>
    </message>
    <message>
        <source>Slice through the mean.</source>
        <translation>过均值的截面。</translation>
    </message>
    <message>
        <source>main direction within the hyperplane</source>
        <translation>超平面内的主方向</translation>
    </message>
    <message>
        <source>distance from the hyperplane</source>
        <translation>到超平面的距离</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>不确定区域</translation>
    </message>
    <message>
        <source>A random {count:,} of the rows.</source>
        <translation>随机抽取的 {count:,} 个样本。</translation>
    </message>
    <message>
        <source>Scatter matrix of {name}</source>
        <translation>{name} 的散点图矩阵</translation>
    </message>
    <message>
        <source>Separatrix</source>
        <translation>Separatrix</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Octave style</source>
        <translation>Octave 样式</translation>
    </message>
    <message>
        <source>A slice at {values}, through the round dot. The dotted path is a shadow: it ran through other slices, each with its own solution region or none.</source>
        <translation>{values} 处的切片，经过圆点。点线路径只是投影：它经过的是其他切片，各切片的解区不同，也可能没有解区。</translation>
    </message>
    <message>
        <source>path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>your path</source>
        <translation>你的轨迹</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>the region before</source>
        <translation>更新前的解区</translation>
    </message>
    <message>
        <source>solution region</source>
        <translation>解区</translation>
    </message>
    <message>
        <source>Contours at {values}.</source>
        <translation>等值线：{values}。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation>重置参数</translation>
    </message>
    <message>
        <source>ALGORITHM</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>{name} leaves Compare when you choose another algorithm, unless you change its settings.</source>
        <translation>选择其他算法时，{name}将退出比较，除非你修改了它的设置。</translation>
    </message>
    <message>
        <source>Run it again, and watch it happen (Ctrl+R)</source>
        <translation>重新运行并观看过程（Ctrl+R）</translation>
    </message>
    <message>
        <source>Keep the model as it is now (Esc)</source>
        <translation>停止并保留当前模型（Esc）</translation>
    </message>
    <message>
        <source>Training progress</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Close the lesson&apos;s text</source>
        <translation>关闭示例说明</translation>
    </message>
    <message>
        <source>Fold or unfold the lesson</source>
        <translation>折叠或展开示例</translation>
    </message>
    <message>
        <source>Give the lesson more room</source>
        <translation>给示例更多空间</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Comparison progress</source>
        <translation>比较进度</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Chosen values</source>
        <translation>选中的取值</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Histograms need repeated runs that give a model. Raise Repeats, in the data panel.</source>
        <translation>直方图需要多次得到模型的运行。请在数据面板中增大“重复次数”。</translation>
    </message>
    <message>
        <source>None of these algorithms has a loss curve.</source>
        <translation>这些算法都没有损失曲线。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>{done:,} of {splits:,} splits…</source>
        <translation>已完成 {done:,}/{splits:,} 次划分…</translation>
    </message>
    <message>
        <source>Stopped after {done:,} of {splits:,} splits.</source>
        <translation>已停止，完成了 {done:,}/{splits:,} 次划分。</translation>
    </message>
    <message>
        <source>Each of the {rows:,} rows is tested by a model trained on all the others.</source>
        <translation>{rows:,} 个样本中的每一个，都由用其余样本训练的模型来测试。</translation>
    </message>
    <message>
        <source>Means over {splits:,} runs, on the same rows for every algorithm. Boundaries and losses are of the first.</source>
        <translation>{splits:,} 次运行的均值，各算法使用相同的行。决策面和损失取自第一次运行。</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <translation>{first}。{second}</translation>
    </message>
    <message>
        <source>Scored on the training rows.</source>
        <translation>在训练样本上评估。</translation>
    </message>
    <message>
        <source>One split. Raise Repeats, in the data panel, to see how stable each algorithm is.</source>
        <translation>只有一次划分。在数据面板中增大“重复次数”，可观察各算法的稳定性。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Rows are true classes and columns are decisions. Click a cell to mark its points.</source>
        <translation>行：真实类别；列：预测类别。点击单元格可标出相应的点。</translation>
    </message>
    <message>
        <source>Classes by clusters, with the matched pairs coloured. Click a cell to mark its points.</source>
        <translation>类别与簇的交叉表，相互匹配的格子带有颜色。点击格子可标出其中的点。</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>How it was read…</source>
        <translation>读取方式…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>First class</source>
        <translation>第一类</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>第二类</translation>
    </message>
    <message>
        <source>The first class is y = +1, and is predicted where g &gt; 0.</source>
        <translation>第一类为 y = +1，g &gt; 0 时判为该类。</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the plotted two</source>
        <translation>仅图中两个</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Give each feature mean 0 and standard deviation 1, from the training rows only.</source>
        <translation>使每个特征的均值为 0、标准差为 1，只依据训练样本计算。</translation>
    </message>
    <message>
        <source>Fill missing cells with means</source>
        <translation>用均值填补缺失值</translation>
    </message>
    <message>
        <source>INCLUDED</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>DOWNLOADED ONCE</source>
        <translation>首次使用时下载</translation>
    </message>
    <message>
        <source>YOUR OWN</source>
        <translation>自己的数据</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>Generated points</source>
        <translation>生成的数据</translation>
    </message>
    <message>
        <source>Test file: {name}…</source>
        <translation>测试文件：{name}…</translation>
    </message>
    <message>
        <source>All {count} classes</source>
        <translation>全部 {count} 类</translation>
    </message>
    <message>
        <source>with</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Text: one 0/1 feature for each value.</source>
        <translation>文本：每个取值对应一个 0/1 特征。</translation>
    </message>
    <message>
        <source>Left out: it looks like an id.</source>
        <translation>未使用：看起来是编号。</translation>
    </message>
    <message>
        <source>Standardised because {reason}</source>
        <translation>已标准化，原因：{reason}</translation>
    </message>
    <message>
        <source>Checking separability…</source>
        <translation>正在检验可分性…</translation>
    </message>
    <message>
        <source>Click to add points. The list under the plot chooses their class.</source>
        <translation>点击即可添加点。其类别在图下方的列表中选择。</translation>
    </message>
    <message>
        <source>classed as {name}</source>
        <translation>判为 {name}</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>This step: {table}</source>
        <translation>本步：{table}</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>These sum to {total}, not 1, so they are used as {used}.</source>
        <translation>它们的和为 {total}，不是 1，因此按 {used} 使用。</translation>
    </message>
    <message>
        <source>Prior of {name}</source>
        <translation>{name} 的先验概率</translation>
    </message>
    <message>
        <source>A prior is a number between 0 and 1.</source>
        <translation>先验概率是 0 与 1 之间的数。</translation>
    </message>
    <message>
        <source>Rows: true class; columns: decision</source>
        <translation>行：真实类别；列：预测类别</translation>
    </message>
    <message>
        <source>Loss table</source>
        <translation>损失表</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图形…</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Use {allowed}.</source>
        <translation>应为：{allowed}。</translation>
    </message>
    <message>
        <source>Point: click to classify, drag to pan, or drag the line or a centre to set the start</source>
        <translation>指针：点击以分类，拖动以平移，或拖动分界线、中心以设定初始值</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷绘点</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>更改点的类别</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Points are drawn on a view of numeric features.</source>
        <translation>只能在数值特征的视图上绘制点。</translation>
    </message>
    <message>
        <source>Each run generates its own points. To draw, test on something other than fresh data.</source>
        <translation>每次运行都会生成自己的点。若要绘制，请改用“新生成的数据”以外的测试方式。</translation>
    </message>
    <message>
        <source>These rows have no labels to change.</source>
        <translation>这些样本没有可修改的标签。</translation>
    </message>
    <message>
        <source>With derived features, click on the view of features to classify a point.</source>
        <translation>有派生特征时，请在特征视图中单击来对点分类。</translation>
    </message>
    <message>
        <source>Algorithms to compare</source>
        <translation>要比较的算法</translation>
    </message>
    <message>
        <source>Add another setting</source>
        <translation>添加另一组参数</translation>
    </message>
    <message>
        <source>A second copy of the chosen algorithm, to give other parameters in the form.</source>
        <translation>复制所选算法，以便在参数面板中设置不同的参数。</translation>
    </message>
    <message>
        <source>The course&apos;s five</source>
        <translation>课程中的五种算法</translation>
    </message>
    <message>
        <source>Pocket, pseudo-inverse, LMS, Fisher and KNN over {count} random splits.</source>
        <translation>在 {count} 次随机划分上比较口袋算法、伪逆、LMS 算法、Fisher 线性判别和 k 近邻。</translation>
    </message>
    <message>
        <source>COMPARE</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next epoch</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Step by update or by sample</source>
        <translation>按更新或按样本单步执行</translation>
    </message>
    <message>
        <source>Hide the result while stepping</source>
        <translation>单步时隐藏结果</translation>
    </message>
    <message>
        <source>Ask for the next weights</source>
        <translation>先猜下一步的权值</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>单步方式</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Step through the updates, or through every sample visited, the correct ones included (S)</source>
        <translation>逐次查看更新，或逐个查看访问过的样本，包括分类正确的（S）</translation>
    </message>
    <message>
        <source>Steps per second ([ and ])</source>
        <translation>每秒步数（[ 和 ]）</translation>
    </message>
    <message>
        <source>To the cut, then the end</source>
        <translation>到切割处，再到末尾</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>{speed:,}/s</source>
        <translation>{speed:,} 步/秒</translation>
    </message>
    <message>
        <source>Feature across</source>
        <translation>横轴特征</translation>
    </message>
    <message>
        <source>Feature upwards</source>
        <translation>纵轴特征</translation>
    </message>
    <message>
        <source>Class to draw</source>
        <translation>要绘制的类别</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新类别</translation>
    </message>
    <message>
        <source>Click the plot, or type a point</source>
        <translation>点击图形，或输入坐标</translation>
    </message>
    <message>
        <source>Point to classify</source>
        <translation>待分类点</translation>
    </message>
    <message>
        <source>For several points, type (1, 2) (3, 4), or paste rows from a spreadsheet.</source>
        <translation>要输入多个点，可键入 (1, 2) (3, 4)，或从电子表格粘贴多行。</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Remove the probes</source>
        <translation>移除待分类点</translation>
    </message>
    <message>
        <source>CLASSIFY A POINT</source>
        <translation>对一个点分类</translation>
    </message>
    <message>
        <source>Classed as {name}</source>
        <translation>判为 {name}</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>These numbers are in standardised units.</source>
        <translation>这些数值使用标准化后的单位。</translation>
    </message>
    <message>
        <source>The Model tab has the table: {title}.</source>
        <translation>表格见“模型”选项卡：{title}。</translation>
    </message>
    <message>
        <source>Next split</source>
        <translation>下一次划分</translation>
    </message>
    <message>
        <source>Previous split</source>
        <translation>上一次划分</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>trained in {time}</source>
        <translation>训练耗时 {time}</translation>
    </message>
    <message>
        <source>split {number:,} of {count:,}</source>
        <translation>划分 {number:,}/{count:,}</translation>
    </message>
    <message>
        <source>units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Every weight is in the Model tab.</source>
        <translation>全部权值见“模型”选项卡。</translation>
    </message>
    <message>
        <source>training, {right:,} of {all:,}</source>
        <translation>训练集 {right:,}/{all:,}</translation>
    </message>
    <message>
        <source>test, {right:,} of {all:,}</source>
        <translation>测试集 {right:,}/{all:,}</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>These figures are of one run. See the means and histograms of them all.</source>
        <translation>这些数字来自一次运行。查看全部运行的均值和直方图。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Hidden until you step past the end.</source>
        <translation>结果已隐藏，走完最后一步后揭晓。</translation>
    </message>
    <message>
        <source>Test rows: class ↓, cluster →</source>
        <translation>测试集：类别 ↓，簇 →</translation>
    </message>
    <message>
        <source>Class ↓, cluster →</source>
        <translation>类别 ↓，簇 →</translation>
    </message>
    <message>
        <source>OUR RESULT</source>
        <translation>参考结果</translation>
    </message>
    <message>
        <source>left out in turn, {right:,} of {all:,}</source>
        <translation>留一法 {right:,}/{all:,}</translation>
    </message>
    <message>
        <source>no test rows</source>
        <translation>无测试样本</translation>
    </message>
    <message>
        <source>leaving each row out…</source>
        <translation>正在做留一法…</translation>
    </message>
    <message>
        <source>Test rows: true ↓, decided →</source>
        <translation>测试集&#x3000;行：真实类别；列：预测类别</translation>
    </message>
    <message>
        <source>Training rows: true ↓, decided →</source>
        <translation>训练集&#x3000;行：真实类别；列：预测类别</translation>
    </message>
    <message>
        <source>FINAL RESULT</source>
        <translation>最终结果</translation>
    </message>
    <message>
        <source>Copied rows: {count:,}</source>
        <translation>已复制 {count:,} 行</translation>
    </message>
    <message>
        <source>THIS STEP</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>OUR STEP</source>
        <translation>参考步骤</translation>
    </message>
    <message>
        <source>Press Space to play the run, or Home and then → to step through its arithmetic.</source>
        <translation>按空格键播放，或先按 Home 再按 → 逐步查看计算过程。</translation>
    </message>
    <message>
        <source>{update:,}, in epoch {epoch:,}</source>
        <translation>第 {update:,} 次，第 {epoch:,} 轮</translation>
    </message>
    <message>
        <source>{errors:,} of {rows:,}</source>
        <translation>{errors:,} 个，共 {rows:,} 个</translation>
    </message>
    <message>
        <source>training accuracy</source>
        <translation>训练正确率</translation>
    </message>
    <message>
        <source>accuracy on this problem</source>
        <translation>本子问题的正确率</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>What to sweep</source>
        <translation>扫描对象</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>要尝试的值</translation>
    </message>
    <message>
        <source>No sweep</source>
        <translation>不扫描</translation>
    </message>
    <message>
        <source>Choose a setting to sweep.</source>
        <translation>请选择要扫描的参数。</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Rename the column…</source>
        <translation>重命名此列…</translation>
    </message>
    <message>
        <source>Features shown</source>
        <translation>显示的特征</translation>
    </message>
    <message>
        <source>Click a plot to train on that pair of features.</source>
        <translation>点击一幅图，即用那两个特征训练。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Scatter matrix</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Rows: {count:,}.</source>
        <translation>共 {count:,} 个样本。</translation>
    </message>
    <message>
        <source>Features {first} to {last}</source>
        <translation>特征 {first} 至 {last}</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>重命名此列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>横轴权值</translation>
    </message>
    <message>
        <source>Weight upwards</source>
        <translation>纵轴权值</translation>
    </message>
    <message>
        <source>Draw the margin and the radius of Novikoff&apos;s bound</source>
        <translation>画出 Novikoff 上界中的间隔与半径</translation>
    </message>
    <message>
        <source>Weight space shows an iterative linear method on two classes.</source>
        <translation>权空间只适用于两类问题的线性迭代方法。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Settings panel</source>
        <translation>设置面板</translation>
    </message>
    <message>
        <source>Results panel</source>
        <translation>结果面板</translation>
    </message>
    <message>
        <source>Curves and tables</source>
        <translation>曲线与表格</translation>
    </message>
    <message>
        <source>{up} by {across}</source>
        <translation>{up}（横轴：{across}）</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>An export is still being written. Close all the same?</source>
        <translation>导出尚未完成。仍要关闭吗？</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Use fewer rows or features.</source>
        <translation>内存不足。请减少样本或特征。</translation>
    </message>
    <message>
        <source>An unexpected error ended this. Your settings are as they were.</source>
        <translation>因意外错误而中止。你的设置没有改变。</translation>
    </message>
    <message>
        <source>The cell test: minimum error</source>
        <translation>细胞识别：最小错误率</translation>
    </message>
    <message>
        <source>Nine cells in ten are normal. The test is positive for 20 % of normal cells and 40 % of abnormal ones. After a positive result the posteriors are 0.818 and 0.182, so the prior wins: normal. Move the prior until the decision changes.</source>
        <translation>九成细胞是正常的（normal）。正常细胞有 20% 检测呈阳性，异常（abnormal）细胞有 40%。结果为阳性时，后验概率分别为 0.818 和 0.182，先验概率起了决定作用：判为正常。调整先验概率，直到决策改变。</translation>
    </message>
    <message>
        <source>The cell test: minimum risk</source>
        <translation>细胞识别：最小风险</translation>
    </message>
    <message>
        <source>Now missing an abnormal cell costs 6, and a false alarm 1. The posteriors are the same, but the risks are 1.091 and 0.818, so the decision turns to abnormal. Set the reject loss to 0.5, and it is cheaper not to decide.</source>
        <translation>现在漏判异常（abnormal）细胞的损失为 6，误报的损失为 1。后验概率不变，但条件风险分别为 1.091 和 0.818，于是改判为异常。把“拒绝损失”设为 0.5，不作判决反而损失更小。</translation>
    </message>
    <message>
        <source>Densities, threshold and error</source>
        <translation>概率密度、阈值与错误率</translation>
    </message>
    <message>
        <source>Each curve is a prior times a density, and the threshold is where they cross. The shaded areas add up to the probability of error. Move a prior, and the threshold moves away from the likelier class.</source>
        <translation>每条曲线是先验概率与类条件概率密度之积，交点就是阈值。阴影面积之和就是错误率。调整先验概率，阈值会远离更可能出现的那一类。</translation>
    </message>
    <message>
        <source>Two Gaussians, one parabola</source>
        <translation>两个正态分布，一条抛物线</translation>
    </message>
    <message>
        <source>With a covariance for each class the boundary is quadratic: here x₂ = 3.514 − 1.125 x₁ + 0.1875 x₁². It does not pass midway between the means. Choose a shared covariance, and it becomes a line.</source>
        <translation>各类协方差不同时，决策面是二次的：此处为 x₂ = 3.514 − 1.125 x₁ + 0.1875 x₁²。它不经过两均值的中点。把协方差设为“各类相同”，它就变成直线。</translation>
    </message>
    <message>
        <source>Duda, Hart and Stork, Pattern Classification, chapter 2.</source>
        <translation>Duda、Hart、Stork，《模式分类》，第 2 章。</translation>
    </message>
    <message>
        <source>The option to reject</source>
        <translation>带拒绝的决策</translation>
    </message>
    <message>
        <source>A mistake costs 1 and rejecting costs 0.15, so a point is rejected unless one posterior is above 0.85. Change the reject loss, and watch the mean risk against the share rejected.</source>
        <translation>错分的损失为 1，拒绝的损失为 0.15，所以除非某个后验概率高于 0.85，否则就拒绝。改变“拒绝损失”，观察平均风险与拒绝比例的变化。</translation>
    </message>
    <message>
        <source>Few rows: Bayesian estimates</source>
        <translation>小样本：贝叶斯估计</translation>
    </message>
    <message>
        <source>Four points a class make poor maximum-likelihood covariances, and an overconfident boundary. A prior pulls each estimate towards the data as a whole. Switch the estimate back and forth, and change the strength.</source>
        <translation>每类只有四个点，协方差的最大似然估计很差，后验概率也过于接近 0 或 1。先验把各类的估计拉向总体。来回切换“估计方法”，并改变“先验强度”。</translation>
    </message>
    <message>
        <source>Binary features: digits</source>
        <translation>二值特征：手写数字</translation>
    </message>
    <message>
        <source>The posterior is modelled directly, as a sigmoid of g, with no densities at all. Newton&apos;s method needs only a few steps. Click the plot to read a probability, and lower C to see the weights shrink.</source>
        <translation>直接把后验概率建模为 g 的 Sigmoid 函数，完全不用概率密度。牛顿法只需几步。点击图形可读出概率；减小 C，可看到权值缩小。</translation>
    </message>
    <message>
        <source>Five classifiers: separable irises</source>
        <translation>五种分类器：可分的鸢尾花</translation>
    </message>
    <message>
        <source>Setosa against the rest, on all four features, over 100 random 70/30 splits. A line exists, so every method should be nearly perfect: compare their updates and times instead. Choose a row of Every run to see that run, or export the report.</source>
        <translation>山鸢尾对其余各类，使用全部四个特征，按 70/30 随机划分 100 次。数据线性可分，各方法都应接近全对，因此请比较更新次数和耗时。在“各次运行”中选一行可查看该次运行，也可导出报告。</translation>
    </message>
    <message>
        <source>Five classifiers: overlapping irises</source>
        <translation>五种分类器：重叠的鸢尾花</translation>
    </message>
    <message>
        <source>Nearest neighbours on three irises</source>
        <translation>三种鸢尾花的近邻分类</translation>
    </message>
    <message>
        <source>KNN takes all three classes as they are. Click the plot to see the ten neighbours of a point and their votes. Compare ▸ Sweep shows the training and test error as k grows.</source>
        <translation>k 近邻可以直接处理三类。点击图形，查看某点的十个近邻及其投票。“比较 ▸ 参数扫描”显示训练和测试错误率随 k 的变化。</translation>
    </message>
    <message>
        <source>Four lines: iris sepals</source>
        <translation>四条分界线：鸢尾花萼片</translation>
    </message>
    <message>
        <source>Four lines: banknotes</source>
        <translation>四条分界线：钞票</translation>
    </message>
    <message>
        <source>Versicolor against virginica, which as a whole no line separates. Look at the spread of each accuracy, not only its mean. Under Loss, the perceptron inside the pocket rarely settles, while LMS creeps towards the least J, which the pseudo-inverse finds at once.</source>
        <translation>变色鸢尾对维吉尼亚鸢尾，整体上线性不可分。不要只看正确率的均值，还要看其波动。在“损失”页中，口袋算法内部的感知器很少收敛，LMS 算法缓慢逼近 J 的最小值，而伪逆一步就能求得。</translation>
    </message>
    <message>
        <source>No shape is assumed: each point adds a small Gaussian to the density of its class, whose contours are the thin lines. At a bandwidth of 0.1 the boundary chases single points; at 2 it misses the moons.</source>
        <translation>不假定分布的形式：每个点给所在类的密度加上一个小的正态窗，细线是密度的等高线。窗宽为 0.1 时，决策面追随个别点；为 2 时，又看不出双月的形状。</translation>
    </message>
    <message>
        <source>Each pixel is taken as on or off, independently of the others. The pictures are the probability that each is on, for each digit, and with the priors they are the whole model. The confusion matrix shows which digits look alike.</source>
        <translation>把每个像素看作相互独立的亮或灭。各图是每个数字中各像素为亮的概率，它们加上先验概率就是整个模型。混淆矩阵显示哪些数字彼此相像。</translation>
    </message>
    <message>
        <source>Fisher with priors 0.6 and 0.4, least squares, the batch perceptron and a hard-margin SVM, on two features. Only the last two promise to separate every point. For red circles, blue crosses and black lines, press Ctrl+E and choose the Octave style.</source>
        <translation>在两个特征上比较 Fisher 线性判别（先验概率 0.6 和 0.4）、最小二乘、批量感知器和硬间隔支持向量机。只有后两者保证分开所有点。想要红圈、蓝叉和黑线，请按 Ctrl+E 并选择 Octave 样式。</translation>
    </message>
    <message>
        <source>The same four methods where no line exists. The batch perceptron runs to its limit, and the SVM needs a soft margin: choose its row in the table and tick Hard margin to see it fail.</source>
        <translation>同样四种方法，但不存在能完全分开两类的直线。批量感知器一直运行到上限，支持向量机则需要软间隔：在表中选中它那一行，再勾选“硬间隔”，可看到它无解。</translation>
    </message>
    <message>
        <source>Four methods: three irises</source>
        <translation>四种方法：三类鸢尾花</translation>
    </message>
    <message>
        <source>The same four methods on three classes. Fisher becomes discriminant analysis. Least squares cuts each class from the rest, and loses much of versicolor, which lies between the others. The batch perceptron and the SVM draw a line for each pair, and vote. Choose a row of the table and go to Decision for one method alone.</source>
        <translation>把同样的四种方法用于三个类别。Fisher 推广为多重判别分析。最小二乘法把每一类与其余各类分开，夹在中间的变色鸢尾因此有不少被错分。批量感知器和 SVM 为每两类各求一条直线，再投票表决。在表中选择一行并转到“决策”，可单独查看一种方法。</translation>
    </message>
    <message>
        <source>A perceptron solves XOR</source>
        <translation>用感知器解决异或问题</translation>
    </message>
    <message>
        <source>With x₁², x₁x₂ and x₂² as extra features the classes are separable, and a plane among those five is a curve among these two. The rule has not changed at all. Look for the weight of x₁x₂.</source>
        <translation>增加 x₁²、x₁x₂ 和 x₂² 三个特征后，两类线性可分；五维空间中的超平面就是这个二维平面上的曲线。学习规则丝毫未变。请留意 x₁x₂ 的权值。</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>The SVM needs only dot products, so a kernel can stand in for features that are never computed. Raise γ to 10, and the boundary wraps single points. A polynomial kernel of degree 2 is enough for rings.</source>
        <translation>支持向量机只需要内积，所以核函数可以代替那些从不实际计算的特征。把 γ 增大到 10，决策面会包住单个点。对于圆环，2 阶多项式核就够了。</translation>
    </message>
    <message>
        <source>The neighbourhood of a point</source>
        <translation>一个点的邻域</translation>
    </message>
    <message>
        <source>The dashed circle grows from the star until it holds k rows, and they vote. Click elsewhere: where rows are sparse, it is wider. Under Manhattan distance it is a diamond, and under Chebyshev a square.</source>
        <translation>虚线圆以星号为中心不断扩大，直到圈住 k 个样本，再由它们投票。点击别处看看：样本越稀疏，圆越大。改用曼哈顿距离，邻域是菱形；改用切比雪夫距离，则是正方形。</translation>
    </message>
    <message>
        <source>C: the price of a violation</source>
        <translation>C：违反间隔的代价</translation>
    </message>
    <message>
        <source>An SVM pays C for each unit by which a row falls short of its margin. At 0.01 that is cheap: the margin is 4.25 wide, and 50 of the 60 rows are support vectors. Set C to 100: it narrows to 0.90, and only 12 rows hold it.</source>
        <translation>样本离间隔的要求每差一个单位，支持向量机就付出代价 C。C = 0.01 时代价很低：间隔宽 4.25，60 个样本中有 50 个是支持向量。把 C 改为 100：间隔缩到 0.90，支持向量只剩 12 个。</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>At γ = 3 the boundary bends round the noise: it gets all 80 training rows right, and 20 of the 80 hollow test rows wrong. Set γ to 0.1: 7 training mistakes, but only 10 in the test. Compare ▸ Sweep shows both errors as γ grows.</source>
        <translation>γ = 3 时，决策面绕着噪声弯曲：80 个训练样本全部分对，80 个空心的测试样本却错了 20 个。把 γ 改为 0.1：训练样本错 7 个，测试样本只错 10 个。“比较 ▸ 参数扫描”显示两种错误率随 γ 的变化。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>The rows are dealt into five folds. Each fold in turn is tested, by a model trained on the other four, so every row is tested once. On its own training rows k = 1 scores 100 %, since each row is its own nearest neighbour. Across the folds it scores 87 %, and k = 15 scores 93 %.</source>
        <translation>把样本分成五折，轮流用其中四折训练、剩下一折测试，于是每个样本恰好被测试一次。k = 1 在自己的训练样本上正确率为 100 %，因为每个样本的最近邻就是它自己；而它在五折上的平均测试正确率是 87 %，k = 15 则是 93 %。</translation>
    </message>
    <message>
        <source>Four points, by the pseudo-inverse</source>
        <translation>用伪逆求解四个点</translation>
    </message>
    <message>
        <source>Least squares on targets of ±1 gives w = (−4/3, −2/3) and b = 11/3. Here the fit is exact, so J = 0. Drag a point with the Move tool, and J is no longer 0.</source>
        <translation>以 ±1 为目标值的最小二乘解为 w = (−4/3, −2/3)，b = 11/3。此处恰好完全拟合，所以 J = 0。用“移动点”工具拖动一个点，J 就不再为 0。</translation>
    </message>
    <message>
        <source>Duda, Hart and Stork, Pattern Classification, section 5.8.</source>
        <translation>Duda、Hart、Stork，《模式分类》，5.8 节。</translation>
    </message>
    <message>
        <source>Too high a rate</source>
        <translation>学习率过大</translation>
    </message>
    <message>
        <source>The rate is just above the stable limit that the form shows, so each step crosses the valley of J and lands higher on the far side. Press Space to watch. Then try 0.01, which zigzags inwards, and Auto, which does not zigzag.</source>
        <translation>学习率略高于参数面板中显示的稳定上限，所以每一步都越过 J 的谷底，落在对面更高处。按空格键观看。再试试 0.01，它曲折地收敛；而“自动”不会来回振荡。</translation>
    </message>
    <message>
        <source>An outlier drags least squares</source>
        <translation>离群点拉偏最小二乘解</translation>
    </message>
    <message>
        <source>One point lies far out on its own side. Least squares punishes it for being too right, and tilts the line into mistakes. The SVM looks only at the points near the boundary. On the Decision tab, drag the outlier about under each.</source>
        <translation>有一个点远在本类一侧。最小二乘因它“过于正确”而惩罚它，使分界线倾斜并造成错分。支持向量机只看决策面附近的点。在“决策”选项卡中，分别在两种算法下拖动这个离群点。</translation>
    </message>
    <message>
        <source>The widest margin, on three points</source>
        <translation>三个点的最大间隔</translation>
    </message>
    <message>
        <source>Of all the lines that separate these points, x₁/2 + x₂/2 − 2 = 0 lies farthest from them. Two support vectors hold it, each with α = 1/4. Move the point at (4, 3): nothing changes until it enters the margin.</source>
        <translation>在能分开这些点的所有直线中，x₁/2 + x₂/2 − 2 = 0 离它们最远。它由两个支持向量决定，二者的 α 都是 1/4。移动点（4，3）：只要不进入间隔，结果就不变。</translation>
    </message>
    <message>
        <source>Each update adds up all the current mistakes, which it frames in squares. It takes 23 updates. The criterion does not fall steadily: a correction can overshoot.</source>
        <translation>每次更新把当前所有错分样本（图中用方框标出）加起来，共需 23 次更新。准则函数并非单调下降：修正可能过头。</translation>
    </message>
    <message>
        <source>On the right, each point is a pair of weights, and the shaded region holds those that make no mistake at the b shown. Lower Margin in the data panel: the region narrows and Novikoff&apos;s bound grows. The updates tend to grow too, but stay far below it.</source>
        <translation>右图中每个点是一对权值，阴影区域内的权值在图示的 b 下没有错分。在数据面板中减小“间隔”：解区变窄，Novikoff 上界增大。更新次数大体上也会增加，但仍远低于上界。</translation>
    </message>
    <message>
        <source>The points of Li Hang, Statistical Learning Methods, example 2.1.</source>
        <translation>数据取自李航《统计学习方法》例 2.1。</translation>
    </message>
    <message>
        <source>k-means, and a bad start</source>
        <translation>k 均值与糟糕的初始中心</translation>
    </message>
    <message>
        <source>Step forward: the rows go to the nearest centre, then the centres go to the means of their rows, and J never rises. From this start it gets stuck: centres 1 and 2 split one cloud, and centre 3 is left between the other two. Drag centre 2 onto one of those two clouds and play again: J ends far lower.</source>
        <translation>单步前进：样本先归入最近的中心，中心再移到各自样本的均值，J 从不上升。从这组初始中心出发会陷入局部极小：中心 1 和 2 瓜分同一团点，中心 3 则停在另外两团之间。把中心 2 拖到那两团中的任意一团上再播放：最终的 J 会低得多。</translation>
    </message>
    <message>
        <source>Fuzzy c-means: a share in each cluster</source>
        <translation>模糊 c 均值：对每个簇都有隶属度</translation>
    </message>
    <message>
        <source>Each row belongs to every cluster by a share, and its shares add up to 1. The shading is deepest at a centre and fades between the centres, where the ringed rows are shared. Rest the pointer on a row to read its shares. Lower Fuzziness to 1.1 and the edges harden, as in k-means; raise it to 4 and nearly every row is shared.</source>
        <translation>每个样本对每个簇都有一个隶属度，其和为 1。底色在中心处最深，在中心之间变淡，那里带圆圈的样本由几个簇分享。把指针停在样本上可读出其隶属度。把模糊指数 b 降到 1.1，边缘就像 k 均值那样分明；升到 4，几乎每个样本都被分享。</translation>
    </message>
    <message>
        <source>EM: ellipses where k-means fails</source>
        <translation>EM：k 均值失效时的椭圆</translation>
    </message>
    <message>
        <source>Two long clouds lie side by side. Play: each E step shares the rows between the two Gaussians, and each M step moves, stretches and turns their ellipses, until each lies along one cloud. Then choose k-means, which knows only the distance to a centre: it cuts across both clouds.</source>
        <translation>两团狭长的点并排而列。播放：每个 E 步把样本按比例分给两个高斯分布，每个 M 步移动、拉伸并旋转它们的椭圆，直到每个椭圆各沿一团点展开。再选择 k 均值：它只看到中心的距离，于是把两团点都拦腰切断。</translation>
    </message>
    <message>
        <source>Linkage: chains or balls</source>
        <translation>簇间距离：成链还是成团</translation>
    </message>
    <message>
        <source>Open the Dendrogram tab and play. Single linkage joins nearest rows, so it creeps along each moon and finds both. Change Linkage to Complete or Ward: they want compact clusters, and cut across the moons. Then go back to Single and raise Noise to 0.5. Stray rows now bridge the gap, and one chain swallows nearly everything.</source>
        <translation>打开“树状图”页并播放。最短距离法连接最近的样本，所以沿着每个月牙延伸，把两个都找了出来。把“簇间距离”改为“最长距离”或“Ward 法”：它们偏好紧凑的簇，会把月牙拦腰切断。再改回“最短距离”，把噪声调到 0.5。零散的样本在空隙上搭起了桥，一条链几乎吞下了所有样本。</translation>
    </message>
    <message>
        <source>A thousand runs on fresh data</source>
        <translation>用新数据运行一千次</translation>
    </message>
    <message>
        <source>One run says little, because its ten rows were a matter of luck. Here each of 1,000 runs draws a new line, ten rows to learn it from, and 1,000 more to test on. The perceptron always gets its own ten right, yet is wrong on 11 % of the new rows on average, and on more than a quarter in one run of twenty. Open any run to see its line beside the true one. Then set Rows to 100: the error falls to 1.4 %, and the typical run needs ten times the updates.</source>
        <translation>单次运行说明不了多少问题，因为那十行数据全凭运气。这里的 1,000 次运行，每次都重新抽取一条直线、十行用于学习的数据，以及 1,000 行测试数据。感知器总能把自己的十行全部分对，在新数据上却平均错 11 %，大约每二十次中还有一次错误超过四分之一。打开任意一次运行，可以对照它的直线与真实直线。再把“样本”设为 100：错误率降到 1.4 %，而一次典型运行所需的更新次数约为原来的十倍。</translation>
    </message>
    <message>
        <source>Fisher&apos;s direction</source>
        <translation>Fisher 投影方向</translation>
    </message>
    <message>
        <source>The best direction to project on is not the one that joins the means: Sw⁻¹ turns it away from the way the classes stretch. The histograms show the projections. Choose Nearest mean to see what ignoring the scatter costs.</source>
        <translation>最佳投影方向并非两均值的连线：Sw⁻¹ 使它偏离各类伸展的方向。直方图显示投影结果。改选“最小距离分类器”，看看忽略离散度的代价。</translation>
    </message>
    <message>
        <source>Ho–Kashyap proves inseparability</source>
        <translation>Ho–Kashyap 算法证明不可分</translation>
    </message>
    <message>
        <source>Least squares again, but the targets may rise. It ends either with a separating line, or with an error vector that has no positive part, which proves that there is none. Step through it, then put setosa in place of virginica.</source>
        <translation>仍是最小二乘，但目标值可以增大。算法结束时，要么得到分界线，要么得到没有正分量的误差向量，从而证明线性不可分。逐步查看，再把维吉尼亚鸢尾换成山鸢尾。</translation>
    </message>
    <message>
        <source>The boundary bisects the segment between the two means, at a right angle. It is Bayes with equal priors and one round covariance for both classes. Stretch the covariances, under More in the data panel, to see it go wrong.</source>
        <translation>决策面垂直平分两均值的连线。这相当于先验概率相等、两类共用一个球形协方差时的贝叶斯决策。在数据面板的“更多”中拉长协方差，看它如何出错。</translation>
    </message>
    <message>
        <source>Five optimisers in one valley</source>
        <translation>同一山谷中的五种优化器</translation>
    </message>
    <message>
        <source>Press Space for a race down one J. Plain descent drops into the valley and crawls. Momentum swings, but gathers speed. The other three scale each weight&apos;s step, and set off diagonally. Then tick Standardise: plain descent wins.</source>
        <translation>按空格键，看它们在同一个 J 上比赛下降。普通梯度下降落入谷底后缓慢爬行；动量法来回摆动，但越走越快；其余三种分别缩放每个权重的步长，沿对角线出发。再勾选“标准化”：普通梯度下降获胜。</translation>
    </message>
    <message>
        <source>Each dashed line cuts one class from all the others. In the hatched regions no line claims a point, or several do, and the largest g decides. Try one against one, which leaves far less in doubt.</source>
        <translation>每条虚线把一类与其余各类分开。在斜线区域，样本不被判给任何一类，或同时被判给多类，此时由最大的 g 决定。试试“一对一”，不确定区域会小得多。</translation>
    </message>
    <message>
        <source>The linear machine</source>
        <translation>线性机器</translation>
    </message>
    <message>
        <source>One weight vector for each class, and the largest g wins. A mistake adds x to the true class and takes it from the rival. The regions are convex, and none is ambiguous.</source>
        <translation>每类一个权向量，取 g 最大的类别。错分时，把 x 加到真实类别的权向量上，并从竞争类的权向量中减去。各决策域都是凸的，没有不确定区域。</translation>
    </message>
    <message>
        <source>Multiple discriminant analysis</source>
        <translation>多重判别分析</translation>
    </message>
    <message>
        <source>Thirteen features, projected on the two directions that best part three classes. Switch the view to Principal components, which keeps the most variance and knows nothing of classes.</source>
        <translation>把十三个特征投影到最能分开三类的两个方向上。把视图切换为“主成分”作对比：它保留的方差最大，却不考虑类别。</translation>
    </message>
    <message>
        <source>Fewer features by PCA</source>
        <translation>用 PCA 减少特征</translation>
    </message>
    <message>
        <source>Each digit is 64 pixels, but KNN sees only 8 numbers: how much of each eigen-image the digit holds. The axes come from the training rows alone. Set Axes kept to 2, then 20, and watch the reconstruction and the test accuracy. PCA never looks at the labels. Do discriminant axes, which do, need fewer?</source>
        <translation>每个数字有 64 个像素，而 KNN 只看到 8 个数：该数字含有每幅特征图像的多少。这些轴只由训练样本求得。把“保留轴数”改为 2，再改为 20，观察重构和测试正确率。PCA 从不看类别标签；判别轴会看，它需要的轴更少吗？</translation>
    </message>
    <message>
        <source>Softmax: a probability for each class</source>
        <translation>Softmax：每类一个概率</translation>
    </message>
    <message>
        <source>Each class has its own g, as in the linear machine, and exp(g) / Σ exp(g) turns them into probabilities that sum to 1. The colour fades where the model is unsure. Lower C to 0.01, then raise it to 100: the boundaries move little, but how sure is it now? Choose Stochastic descent and step, to see one row pull its own class up and push the others down.</source>
        <translation>与线性机器一样，每类有自己的 g，exp(g) / Σ exp(g) 把它们变成总和为 1 的概率。模型没有把握的地方颜色变淡。把 C 降到 0.01，再升到 100：边界变化不大，但模型的把握有何不同？选择“随机梯度下降”并单步执行，看一个样本如何抬高本类、压低其他各类。</translation>
    </message>
    <message>
        <source>XOR: two lines will do</source>
        <translation>异或：两条线就够了</translation>
    </message>
    <message>
        <source>No line separates XOR, but here each of two hidden units draws its own, dashed. Step forward to check the forward pass, each δ and the nine updates by hand; the Network tab shows the weights. Then play: the lines move until one class lies between them, and the output unit has only to pick out that band.</source>
        <translation>一条直线分不开异或，但这里两个隐单元各画一条（虚线）。逐步前进，手算核对前向传播、每个 δ 和九个参数的更新；“网络”页显示各权重。然后播放：两条线不断移动，直到把一类夹在中间，输出单元只需选出这条带状区域。</translation>
    </message>
    <message>
        <source>A network learns the noise</source>
        <translation>网络学到了噪声</translation>
    </message>
    <message>
        <source>Under the plot, the log-loss of the training rows goes on falling, but that of the hollow test rows soon turns and climbs. Click the test curve at its marked lowest point to see the smooth boundary that the network had then. Set the weight decay to 0.01, and the test loss stays down.</source>
        <translation>在图的下方，训练样本的对数损失持续下降，而空心的测试样本的损失很快转为上升。点击测试曲线上标出的最低点，看看网络当时平滑的边界。把权重衰减设为 0.01，测试损失就不再回升。</translation>
    </message>
    <message>
        <source>Three points, by hand</source>
        <translation>手算三个点</translation>
    </message>
    <message>
        <source>Press → for each of the seven updates, and check it on paper. At the start w = 0, so g = 0 and the first point is a mistake. Press S to step through the correct samples too.</source>
        <translation>按 → 逐一查看七次更新，并在纸上验算。开始时 w = 0，所以 g = 0，第一个点算作错分。按 S 可以连同分类正确的样本一起查看。</translation>
    </message>
    <message>
        <source>Li Hang, Statistical Learning Methods, example 2.1.</source>
        <translation>李航《统计学习方法》，例 2.1。</translation>
    </message>
    <message>
        <source>Twenty points, in batches</source>
        <translation>二十个点的批量修正</translation>
    </message>
    <message>
        <source>Duda, Hart and Stork, Pattern Classification, chapter 5.</source>
        <translation>Duda、Hart、Stork，《模式分类》，第 5 章。</translation>
    </message>
    <message>
        <source>Margin and the solution region</source>
        <translation>间隔与解区</translation>
    </message>
    <message>
        <source>XOR: no line exists</source>
        <translation>异或：线性不可分</translation>
    </message>
    <message>
        <source>Step forward: every four updates the weights come back to where they were, for ever. No rate and no number of epochs can help. Under Advanced, set the feature degree to 2, and the same rule succeeds.</source>
        <translation>逐步前进：每四次更新，权值就回到原处，永远循环。改变学习率或轮数都无济于事。在“高级”中把“多项式阶数”设为 2，同样的规则就能成功。</translation>
    </message>
    <message>
        <source>Which weights does the run keep coming back to?</source>
        <translation>训练总是回到哪一组权值？</translation>
    </message>
    <message>
        <source>Write down what $w_1 x_1 + w_2 x_2 + b$ must satisfy at each of the four points. Why can no line do it?</source>
        <translation>写出 $w_1 x_1 + w_2 x_2 + b$ 在四个点上各须满足的条件。为什么没有一条直线能做到？</translation>
    </message>
    <message>
        <source>Set the feature degree to 2. Which new feature makes the classes separable, and why?</source>
        <translation>把“多项式阶数”设为 2。哪个新特征使两类变得可分？为什么？</translation>
    </message>
    <message>
        <source>Why the pocket helps</source>
        <translation>口袋算法为何有效</translation>
    </message>
    <message>
        <source>The classes overlap, so the current line never stops jumping, and where it ends is luck. The pocket holds the line with the fewest errors so far. Press Space, and watch the pocket curve, which can only fall.</source>
        <translation>两类相互重叠，当前分界线不断摆动，最终停在哪里全凭运气。口袋里保存着迄今错分最少的分界线。按空格键，观察只降不升的口袋曲线。</translation>
    </message>
    <message>
        <source>How many errors does the line in the pocket make, and how many does the last line make?</source>
        <translation>口袋中的直线分错几个点？最后一条直线又分错几个？</translation>
    </message>
    <message>
        <source>Choose the perceptron instead. Why do more epochs not make it converge?</source>
        <translation>改选感知器。为什么增加轮数也不能使它收敛？</translation>
    </message>
    <message>
        <source>The dual form</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>The same seven updates as the three-point perceptron, but all that changes is α, which counts the corrections on each row. The rows appear only through their dot products: the Gram matrix, in the Model tab.</source>
        <translation>与三个点的感知器一样是七次更新，但改变的只是 α，它记录每个样本被修正的次数。样本只以内积的形式出现，即“模型”选项卡中的 Gram 矩阵。</translation>
    </message>
    <message>
        <source>A row must now clear a margin, and each correction is sized by how far it falls short. At rate 1 the corrected row lands exactly on the margin. Try 0.5, then 1.8.</source>
        <translation>现在每个样本都必须达到余量，修正量取决于差距的大小。学习率为 1 时，被修正的样本恰好达到余量。试试 0.5，再试试 1.8。</translation>
    </message>
    <message>
        <source>Your book&apos;s perceptron</source>
        <translation>你的教材中的感知器</translation>
    </message>
    <message>
        <source>Books differ over the rule, and Advanced has each difference. Here the bias is off, so the line can only turn about the origin: press → for its four updates. Then set the margin to 2, and rows that are right but near the line are corrected too. Try the decaying rate and Random mistake: the path changes, yet each ends with no mistakes.</source>
        <translation>各教材的规则略有不同，每种差别都在“高级”中。这里关闭了偏置，直线只能绕原点转动：按 → 查看四次更新。再把间隔设为 2，分对但靠近直线的行也会被修正。试试递减学习率和“随机错分样本”：路径会变，但最终都没有错分。</translation>
    </message>
    <message>
        <source>A point on the line goes to the second class, however the sum was rounded.</source>
        <translation>分界线上的点归入第二类，不受求和时舍入误差的影响。</translation>
    </message>
    <message>
        <source>en-GB</source>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>{wide} spreads {times} times as widely as {narrow}.</source>
        <translation>{wide} 的标准差是 {narrow} 的 {times} 倍。</translation>
    </message>
    <message>
        <source>{name} is large (s.d. {size}).</source>
        <translation>{name} 的数值较大（标准差 {size}）。</translation>
    </message>
    <message>
        <source>{name} is small (s.d. {size}).</source>
        <translation>{name} 的数值较小（标准差 {size}）。</translation>
    </message>
    <message>
        <source>{name} lies far from 0 (mean {size}).</source>
        <translation>{name} 远离 0（均值 {size}）。</translation>
    </message>
    <message>
        <source>Cells such as {cells} were read as negative numbers.</source>
        <translation>形如 {cells} 的单元格已读作负数。</translation>
    </message>
    <message>
        <source>Nothing was done, because what was typed cannot be used.</source>
        <translation>输入的内容无法使用，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>All {count:,} rows</source>
        <translation>全部 {count:,} 个样本</translation>
    </message>
    <message>
        <source>The {count:,} training rows</source>
        <translation>{count:,} 个训练样本</translation>
    </message>
    <message>
        <source>The {count:,} training rows of split {split:,}</source>
        <translation>第 {split:,} 次划分的 {count:,} 个训练样本</translation>
    </message>
    <message>
        <source>{rows}: {verdict}.</source>
        <translation>{rows}：{verdict}。</translation>
    </message>
    <message>
        <source>linearly separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>not linearly separable</source>
        <translation>线性不可分</translation>
    </message>
    <message>
        <source>each class is linearly separable from the rest</source>
        <translation>每一类都与其余各类线性可分</translation>
    </message>
    <message>
        <source>only {classes} can be cut from the rest by a line</source>
        <translation>只有 {classes} 与其余各类线性可分</translation>
    </message>
    <message>
        <source>no class is linearly separable from the rest</source>
        <translation>没有一类与其余各类线性可分</translation>
    </message>
    <message>
        <source>The model also uses the derived features, so its angles and lengths are not those seen here.</source>
        <translation>模型还使用了派生特征，因此其角度和长度与图中所见不同。</translation>
    </message>
    <message>
        <source>The axes are not equal, so angles and lengths are not true.</source>
        <translation>坐标轴不等比例，角度和长度有失真。</translation>
    </message>
    <message>
        <source>The points look flat because the axes are equal, and one feature has far the widest range.</source>
        <translation>坐标轴等比例，而某个特征的范围远大于其他特征，所以样本点显得扁平。</translation>
    </message>
    <message>
        <source>Angles and lengths are in standardised units.</source>
        <translation>角度和长度按标准化后的单位绘制。</translation>
    </message>
    <message>
        <source>test rows, unlabelled</source>
        <translation>测试样本（无标签）</translation>
    </message>
    <message>
        <source>mean {part}</source>
        <translation>平均{part}</translation>
    </message>
    <message>
        <source>{part} error</source>
        <translation>{part}标准误</translation>
    </message>
    <message>
        <source>worst {part}</source>
        <translation>最差{part}</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>smoothness</source>
        <translation>平滑度</translation>
    </message>
    <message>
        <source>compactness</source>
        <translation>紧致度</translation>
    </message>
    <message>
        <source>concavity</source>
        <translation>凹度</translation>
    </message>
    <message>
        <source>concave points</source>
        <translation>凹点数</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>对称性</translation>
    </message>
    <message>
        <source>fractal dimension</source>
        <translation>分形维数</translation>
    </message>
    <message>
        <source>sepal length</source>
        <translation>萼片长度</translation>
    </message>
    <message>
        <source>sepal width</source>
        <translation>萼片宽度</translation>
    </message>
    <message>
        <source>petal length</source>
        <translation>花瓣长度</translation>
    </message>
    <message>
        <source>petal width</source>
        <translation>花瓣宽度</translation>
    </message>
    <message>
        <source>species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>alcohol</source>
        <translation>酒精度</translation>
    </message>
    <message>
        <source>malic acid</source>
        <translation>苹果酸</translation>
    </message>
    <message>
        <source>ash</source>
        <translation>灰分</translation>
    </message>
    <message>
        <source>alcalinity of ash</source>
        <translation>灰分碱度</translation>
    </message>
    <message>
        <source>magnesium</source>
        <translation>镁</translation>
    </message>
    <message>
        <source>total phenols</source>
        <translation>总酚</translation>
    </message>
    <message>
        <source>flavanoids</source>
        <translation>类黄酮</translation>
    </message>
    <message>
        <source>nonflavanoid phenols</source>
        <translation>非类黄酮酚</translation>
    </message>
    <message>
        <source>proanthocyanins</source>
        <translation>原花青素</translation>
    </message>
    <message>
        <source>color intensity</source>
        <translation>颜色强度</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>脯氨酸</translation>
    </message>
    <message>
        <source>cultivar</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>malignant</source>
        <translation>恶性</translation>
    </message>
    <message>
        <source>benign</source>
        <translation>良性</translation>
    </message>
    <message>
        <source>digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>pixel {part}</source>
        <translation>像素 {part}</translation>
    </message>
    <message>
        <source>bill length</source>
        <translation>喙长</translation>
    </message>
    <message>
        <source>bill depth</source>
        <translation>喙厚</translation>
    </message>
    <message>
        <source>flipper length</source>
        <translation>鳍肢长度</translation>
    </message>
    <message>
        <source>body mass</source>
        <translation>体重</translation>
    </message>
    <message>
        <source>Adelie</source>
        <translation>阿德利企鹅</translation>
    </message>
    <message>
        <source>Gentoo</source>
        <translation>巴布亚企鹅</translation>
    </message>
    <message>
        <source>Chinstrap</source>
        <translation>帽带企鹅</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>curtosis</source>
        <translation>峰度</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>kernel length</source>
        <translation>籽粒长度</translation>
    </message>
    <message>
        <source>kernel width</source>
        <translation>籽粒宽度</translation>
    </message>
    <message>
        <source>asymmetry</source>
        <translation>不对称系数</translation>
    </message>
    <message>
        <source>groove length</source>
        <translation>腹沟长度</translation>
    </message>
    <message>
        <source>band {part}</source>
        <translation>频带 {part}</translation>
    </message>
    <message>
        <source>age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>year of operation</source>
        <translation>手术年份</translation>
    </message>
    <message>
        <source>positive nodes</source>
        <translation>阳性淋巴结数</translation>
    </message>
    <message>
        <source>Type {count} numbers: {names}.</source>
        <translation>请输入 {count} 个数：{names}。</translation>
    </message>
    <message>
        <source>The training rows as (x, 1), turned about u, the unit (w, b) of widest margin. R is the longest row, and γ the least distance from u&apos;s hyperplane.</source>
        <translation>图中为增广训练样本 (x, 1) 绕 u 旋转到同一平面后的位置，u 是间隔最大的单位向量 (w, b)。R 是最长样本的长度，γ 是样本到 u 的超平面的最小距离。</translation>
    </message>
    <message>
        <source>γ and R</source>
        <translation>γ 与 R</translation>
    </message>
    <message>
        <source>distance from u&apos;s axis</source>
        <translation>到 u 轴的距离</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}：{value}</translation>
    </message>
    <message>
        <source>The next weights</source>
        <translation>下一步的权值</translation>
    </message>
    <message>
        <source>Type the weights after this update, then Enter. Enter alone shows them.</source>
        <translation>输入本次更新后的权值，再按回车。直接按回车则显示答案。</translation>
    </message>
    <message>
        <source>{typed} is wrong in {names}.</source>
        <translation>{typed} 中 {names} 有误。</translation>
    </message>
    <message>
        <source>{typed} is right.</source>
        <translation>{typed} 正确。</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>另有 {count:,} 项</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Add saved experiments…</source>
        <translation>添加已保存的实验…</translation>
    </message>
    <message>
        <source>EXPERIMENTS</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>SECTIONS</source>
        <translation>报告内容</translation>
    </message>
    <message>
        <source>{name} (open now)</source>
        <translation>{name}（当前打开）</translation>
    </message>
    <message>
        <source>Add saved experiments</source>
        <translation>添加已保存的实验</translation>
    </message>
    <message>
        <source>Lesson, questions and answers</source>
        <translation>说明、问题与回答</translation>
    </message>
    <message>
        <source>Data and method</source>
        <translation>数据与方法</translation>
    </message>
    <message>
        <source>Summary, boundaries and losses</source>
        <translation>汇总、决策边界与损失曲线</translation>
    </message>
    <message>
        <source>The accuracy of each run</source>
        <translation>每次运行的正确率</translation>
    </message>
    <message>
        <source>Scores by class, and ROC curves</source>
        <translation>各类指标与 ROC 曲线</translation>
    </message>
    <message>
        <source>Rules, settings and equations</source>
        <translation>算法规则、设置与方程</translation>
    </message>
    <message>
        <source>Means, scatter, covariances and support vectors</source>
        <translation>均值、离散度矩阵、协方差与支持向量</translation>
    </message>
    <message>
        <source>Each algorithm&apos;s own plots</source>
        <translation>各算法单独的图</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>{name}: {title}.</source>
        <translation>{name}：{title}。</translation>
    </message>
    <message>
        <source>That holds for the axes kept, and perhaps not for all the features.</source>
        <translation>这一结论针对保留的轴，对全部特征未必成立。</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>When off, b stays 0 and the line goes through the origin.</source>
        <translation>关闭时 b 恒为 0，直线经过原点。</translation>
    </message>
    <message>
        <source>Standardising moves the origin to the mean of the training rows, so the line goes through that.</source>
        <translation>标准化把原点移到了训练行的均值处，因此直线经过该均值。</translation>
    </message>
    <message>
        <source>Correct a row while y·g ≤ m, even if it is on the right side.</source>
        <translation>只要 y·g ≤ m 就修正该行，即使它已在正确一侧。</translation>
    </message>
    <message>
        <source>Decaying rate η/k</source>
        <translation>递减学习率 η/k</translation>
    </message>
    <message>
        <source>Make the k-th update with the rate η/k.</source>
        <translation>第 k 次更新使用学习率 η/k。</translation>
    </message>
    <message>
        <source>Weight decay λ</source>
        <translation>权重衰减 λ</translation>
    </message>
    <message>
        <source>Add ½λ‖w‖² to J, which keeps w short. This is ridge regression.</source>
        <translation>在 J 中加入 ½λ‖w‖²，使 w 保持较短。这就是岭回归。</translation>
    </message>
    <message>
        <source>Decay b too</source>
        <translation>b 也衰减</translation>
    </message>
    <message>
        <source>Count b among the weights that decay, as books do that write it w₀.</source>
        <translation>把 b 也算作衰减的权重，与把它记作 w₀ 的教材一致。</translation>
    </message>
    <message>
        <source>The decay outweighs the rows, and w stays near 0. Standardise, or lower λ.</source>
        <translation>衰减项压过了数据，w 停留在 0 附近。请标准化，或减小 λ。</translation>
    </message>
    <message>
        <source>Each distinct number is a category. Any other is left out of the product, so the plot&apos;s colours between them ignore that feature. For measurements, choose Categories and Gaussians.</source>
        <translation>每个不同的数值算作一种取值。其他数值不计入乘积，因此图中这些数值之间的颜色不考虑该特征。对于测量值，请选择“类别型与高斯”。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>{names}: no training row has this value</source>
        <translation>{names}：训练样本中没有此取值</translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>{name} has {count:,} distinct numbers, too many for categories. Choose Categories and Gaussians.</source>
        <translation>{name} 有 {count:,} 个不同的数值，作为类别型特征太多。请选择“类别型与高斯”。</translation>
    </message>
    <message>
        <source>The typed means do not fit. Give {classes} rows, one for each class, of {d} numbers.</source>
        <translation>输入的均值与数据不符。请给出 {classes} 行，每类一行，每行 {d} 个数。</translation>
    </message>
    <message>
        <source>The typed covariances do not fit. Give a {d} × {d} matrix for each of the {classes} classes, or one for all.</source>
        <translation>输入的协方差与数据不符。请为 {classes} 个类各给出一个 {d} × {d} 矩阵，或给出一个共用的矩阵。</translation>
    </message>
    <message>
        <source>The covariance of {name} is not symmetric. Make σᵢⱼ equal to σⱼᵢ.</source>
        <translation>{name} 的协方差矩阵不对称。请使 σᵢⱼ 等于 σⱼᵢ。</translation>
    </message>
    <message>
        <source>The covariance of {name} is not positive definite. Raise the variances on its diagonal.</source>
        <translation>{name} 的协方差矩阵不是正定的。请增大对角线上的方差。</translation>
    </message>
    <message>
        <source>{count} discriminant, with {share} of the separation</source>
        <translation>{count} 个判别轴，占可分性的 {share}</translation>
    </message>
    <message>
        <source>Discriminant axes kept: {count}. The class means span no more.</source>
        <translation>保留了 {count} 个判别轴。各类均值张不成更多的轴。</translation>
    </message>
    <message>
        <source>PCA needs at most {most:,} features, or at most that many training rows. Choose fewer.</source>
        <translation>PCA 要求特征数或训练样本数不超过 {most:,}。请减少其中之一。</translation>
    </message>
    <message>
        <source>{count} by PCA, with {share} of the variance</source>
        <translation>PCA 保留 {count} 个，占方差的 {share}</translation>
    </message>
    <message>
        <source>PCA kept {count}: the training rows vary along no more axes. If a feature is tiny beside another, switch Standardise on.</source>
        <translation>PCA 保留了 {count} 个轴：训练样本在其他轴上没有变化。若某个特征远小于另一个，请开启“标准化”。</translation>
    </message>
    <message>
        <source>There can be up to {count} derived features. Remove some.</source>
        <translation>派生特征最多 {count} 个。请删除一些。</translation>
    </message>
    <message>
        <source>{name} is not a ticked feature of numbers</source>
        <translation>{name} 不是已勾选的数值特征</translation>
    </message>
    <message>
        <source>there is no feature {name}; write x1 to x{count}, or a feature&apos;s name, quoted if it has spaces</source>
        <translation>没有特征 {name}；请写 x1 至 x{count}，或特征的名称（含空格时加引号）</translation>
    </message>
    <message>
        <source>there is already a feature named {name}</source>
        <translation>已有名为 {name} 的特征</translation>
    </message>
    <message>
        <source>it uses no feature</source>
        <translation>没有用到任何特征</translation>
    </message>
    <message>
        <source>it has no finite value within ±1e30 at {where}</source>
        <translation>它在 {where} 处没有 ±1e30 以内的有限值</translation>
    </message>
    <message>
        <source>The formula “{formula}” cannot be used: {cause}.</source>
        <translation>无法使用公式“{formula}”：{cause}。</translation>
    </message>
    <message>
        <source>it is longer than {count} characters</source>
        <translation>长度超过 {count} 个字符</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>有括号未闭合</translation>
    </message>
    <message>
        <source>an operator such as * is missing before {token}</source>
        <translation>{token} 之前缺少 * 之类的运算符</translation>
    </message>
    <message>
        <source>“{token}” is out of place</source>
        <translation>“{token}”的位置不对</translation>
    </message>
    <message>
        <source>{token} is too large</source>
        <translation>{token} 太大</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>公式不完整</translation>
    </message>
    <message>
        <source>{name} is not one of the functions {names}</source>
        <translation>{name} 不是可用的函数（{names}）</translation>
    </message>
    <message>
        <source>{name} takes one value</source>
        <translation>{name} 需要一个参数</translation>
    </message>
    <message>
        <source>{name} takes two values</source>
        <translation>{name} 需要两个参数</translation>
    </message>
    <message>
        <source>No class has more than {count:,} rows, so none is left to test. Train on fewer.</source>
        <translation>没有哪一类多于 {count:,} 行，因此没有剩下可测试的行。请减少训练行数。</translation>
    </message>
    <message>
        <source>There is no column {name} to split by. Choose from {names}.</source>
        <translation>没有可用于划分的列 {name}。请从 {names} 中选择。</translation>
    </message>
    <message>
        <source>No row has {value} in {name}. Choose from {values}.</source>
        <translation>没有哪一行的 {name} 是 {value}。请从 {values} 中选择。</translation>
    </message>
    <message>
        <source>No row is left to test. Choose the values of {name} that mark the test rows.</source>
        <translation>没有可测试的行。请选择 {name} 中标记测试行的值。</translation>
    </message>
    <message>
        <source>Every row of the class {label} would be a test row. Choose other values of {name}.</source>
        <translation>类别 {label} 的所有行都会成为测试行。请选择 {name} 的其他值。</translation>
    </message>
    <message>
        <source>validation error, %</source>
        <translation>验证错误率（%）</translation>
    </message>
    <message>
        <source>kept: {share}</source>
        <translation>保留：{share}</translation>
    </message>
    <message>
        <source>eigen-images 1–{count}</source>
        <translation>特征图像 1–{count}</translation>
    </message>
    <message>
        <source>Eigen-images</source>
        <translation>特征图像</translation>
    </message>
    <message>
        <source>rows; rebuilt from {count} axes</source>
        <translation>样本；由 {count} 个轴重构</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重构</translation>
    </message>
    <message>
        <source>true boundary</source>
        <translation>真实边界</translation>
    </message>
    <message>
        <source>Such as x1^2 or abs(x1 - x2)</source>
        <translation>例如 x1^2 或 abs(x1 - x2)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Use + - * / ^, pi, and {functions}. Write a feature as x1, x2… or by its name, quoted if it has spaces. To name the result, write gap = abs(x1 - x2).</source>
        <translation>可用 + - * / ^、pi 以及 {functions}。特征写作 x1、x2……或其名称（含空格时加引号）。要为结果命名，可写 gap = abs(x1 - x2)。</translation>
    </message>
    <message>
        <source>Remove this derived feature</source>
        <translation>删除这个派生特征</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>添加公式</translation>
    </message>
    <message>
        <source>Make a new feature from the others, such as x1^2.</source>
        <translation>由其他特征构造新特征，例如 x1^2。</translation>
    </message>
    <message>
        <source>That is over {count:,} numbers to type. Choose fewer features.</source>
        <translation>需要输入的数超过 {count:,} 个。请减少特征。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>A number for each feature.</source>
        <translation>每个特征一个数。</translation>
    </message>
    <message>
        <source>One variance for all the features, a variance for each, or the whole matrix row by row.</source>
        <translation>所有特征共用一个方差、每个特征一个方差，或逐行写出整个矩阵。</translation>
    </message>
    <message>
        <source>Each is one Gaussian.</source>
        <translation>每类是一个高斯分布。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>How many features there are.</source>
        <translation>特征的个数。</translation>
    </message>
    <message>
        <source>The priors are in proportion to the rows.</source>
        <translation>先验概率与行数成正比。</translation>
    </message>
    <message>
        <source>A mean has a number for each dimension: {count}.</source>
        <translation>均值的每一维各需一个数，共 {count} 个。</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>Also test on</source>
        <translation>同时测试</translation>
    </message>
    <message>
        <source>Keep the present way, to set another beside it</source>
        <translation>保留当前方式，以便与另一种并列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Test values</source>
        <translation>测试值</translation>
    </message>
    <message>
        <source>Rows with a ticked value test, and all the others train.</source>
        <translation>取值被勾选的行用于测试，其余的行用于训练。</translation>
    </message>
    <message>
        <source>The list takes up to {count:,} points. For more, use Classify a file.</source>
        <translation>列表最多容纳 {count:,} 个点。点更多时，请使用“对文件分类”。</translation>
    </message>
    <message>
        <source>Point {number}: {problem}</source>
        <translation>第 {number} 个点：{problem}</translation>
    </message>
    <message>
        <source>score of {name}</source>
        <translation>{name} 的得分</translation>
    </message>
    <message>
        <source>membership {number}</source>
        <translation>隶属度 {number}</translation>
    </message>
    <message>
        <source>testing</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>accuracy %</source>
        <translation>正确率（%）</translation>
    </message>
    <message>
        <source>average accuracy %</source>
        <translation>平均正确率（%）</translation>
    </message>
    <message>
        <source>log-loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Splits without a model: {count:,}</source>
        <translation>未得到模型的划分：{count:,} 个</translation>
    </message>
    <message>
        <source>Matched: a row counts as right if its cluster was paired with its class after clustering.</source>
        <translation>匹配：聚类之后把簇与类别一一配对，样本所在的簇与其类别配成一对即算正确。</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>times chosen</source>
        <translation>选中次数</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>贝叶斯错误率</translation>
    </message>
    <message>
        <source>density error</source>
        <translation>密度误差</translation>
    </message>
    <message>
        <source>The array {name} holds Python objects, which are unsafe to load. Save it with astype(float) or astype(str).</source>
        <translation>数组 {name} 含有 Python 对象，加载它不安全。请用 astype(float) 或 astype(str) 转换后保存。</translation>
    </message>
    <message>
        <source>There is more in the file than one array. Save several arrays with numpy.savez.</source>
        <translation>文件在一个数组之后还有其他内容。多个数组请用 numpy.savez 保存。</translation>
    </message>
    <message>
        <source>The folder holds no pictures. To read tables, open the files themselves.</source>
        <translation>文件夹中没有图片。要读取表格，请直接打开文件。</translation>
    </message>
    <message>
        <source>Left out, as they are not pictures: {names}.</source>
        <translation>以下文件不是图片，已略去：{names}。</translation>
    </message>
    <message>
        <source>Pictures scaled to {width} × {height} pixels: {count:,}.</source>
        <translation>已缩放为 {width} × {height} 像素的图片：{count:,} 张。</translation>
    </message>
    <message>
        <source>pictures of {width} × {height} pixels</source>
        <translation>{width} × {height} 像素的图片</translation>
    </message>
    <message>
        <source>Each folder is a class.</source>
        <translation>每个文件夹是一个类别。</translation>
    </message>
    <message>
        <source>The class is the start of each name: “{label}” for {file}.</source>
        <translation>类别取自文件名的开头：{file} 的类别是“{label}”。</translation>
    </message>
    <message>
        <source>Each picture became a class of its own. If that is wrong, put each class&apos;s pictures in a folder.</source>
        <translation>每张图片各成了一个类别。如果不对，请把每个类别的图片放入各自的文件夹。</translation>
    </message>
    <message>
        <source>The picture {name} has over {limit:,} pixels. Scale it down.</source>
        <translation>图片 {name} 超过 {limit:,} 像素。请将其缩小。</translation>
    </message>
    <message>
        <source>The picture {name} is cut short or damaged. Replace or remove it.</source>
        <translation>图片 {name} 不完整或已损坏。请替换或移除它。</translation>
    </message>
    <message>
        <source>{labels} may not be the labels of {samples}. Check that.</source>
        <translation>{labels} 可能不是 {samples} 的标签。请检查。</translation>
    </message>
    <message>
        <source>The classes of {samples} were read from {labels}.</source>
        <translation>{samples} 的类别读自 {labels}。</translation>
    </message>
    <message>
        <source>The first row of {labels} was read as its header.</source>
        <translation>{labels} 的第一行已读作表头。</translation>
    </message>
    <message>
        <source>Each column of {samples} was read as a sample.</source>
        <translation>{samples} 的每一列已读作一个样本。</translation>
    </message>
    <message>
        <source>{samples} has {rows:,} rows and {labels} has {count:,} labels. Give each sample one label.</source>
        <translation>{samples} 有 {rows:,} 行，而 {labels} 有 {count:,} 个标签。请为每个样本提供一个标签。</translation>
    </message>
    <message>
        <source>Its ids are not those of the samples, so the rows were matched in order. Check that.</source>
        <translation>其编号与样本的编号不一致，因此已按行的顺序对应。请检查。</translation>
    </message>
    <message>
        <source>“{name}” ({counts})</source>
        <translation>“{name}”（{counts}）</translation>
    </message>
    <message>
        <source>Text such as {cell} was read as thousands, like the numbers around it.</source>
        <translation>参照周围的数字，{cell} 之类文本中的逗号已读作千位分隔符。</translation>
    </message>
    <message>
        <source>Each column was read as a sample, since one row looks like classes. Check that.</source>
        <translation>有一行像是类别，因此每一列已读作一个样本。请检查。</translation>
    </message>
    <message>
        <source>Each column of the file was read as a sample.</source>
        <translation>文件的每一列已读作一个样本。</translation>
    </message>
    <message>
        <source>The header names only one column. Its numbers were left out.</source>
        <translation>表头只为一列命名，其中的数字已略去。</translation>
    </message>
    <message>
        <source>Columns {first} to {last} were read as one-hot classes, but could be features. Check the layout.</source>
        <translation>第 {first} 至 {last} 列已读作独热编码的类别，但也可能是特征。请检查布局。</translation>
    </message>
    <message>
        <source>Columns {first} to {last} have a single 1 in each row, which gives its class.</source>
        <translation>第 {first} 至 {last} 列在每行中只有一个 1，由此得出该行的类别。</translation>
    </message>
    <message>
        <source>The classes {names} stood side by side, and were stacked.</source>
        <translation>类别 {names} 原为并排排列，已上下合并。</translation>
    </message>
    <message>
        <source>The headings repeat, so {count} groups of columns were stacked. Check the layout.</source>
        <translation>列名重复出现，因此已将 {count} 组列上下合并。请检查布局。</translation>
    </message>
    <message>
        <source>Left out, as belonging to no class: {names}.</source>
        <translation>因不属于任何类别而略去：{names}。</translation>
    </message>
    <message>
        <source>{first:,}–{last:,} of {count:,}</source>
        <translation>第 {first:,}–{last:,} 张，共 {count:,} 张</translation>
    </message>
    <message>
        <source>pixels not used</source>
        <translation>未使用的像素</translation>
    </message>
    <message>
        <source>Class column</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>None: cluster the rows</source>
        <translation>无：对样本聚类</translation>
    </message>
    <message>
        <source>The file, sheet or variable</source>
        <translation>文件、工作表或变量</translation>
    </message>
    <message>
        <source>Which column is the class?</source>
        <translation>哪一列是类别？</translation>
    </message>
    <message>
        <source>Previous pictures</source>
        <translation>上一页图片</translation>
    </message>
    <message>
        <source>Next pictures</source>
        <translation>下一页图片</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>How many groups to divide the rows into.</source>
        <translation>把样本分成多少组。</translation>
    </message>
    <message>
        <source>Cluster on the few axes of most variance (PCA, or K-L).</source>
        <translation>在方差最大的少数几个轴上聚类（PCA，即 K-L 变换）。</translation>
    </message>
    <message>
        <source>{terms} = {value}; lower is better</source>
        <translation>{terms} = {value}；越小越好</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>cluster {number}</source>
        <translation>簇 {number}</translation>
    </message>
    <message>
        <source>Collapsing Gaussians: {which}. In some direction their rows hardly spread, so the variance there is held at {share} of that of all rows. Try fewer Gaussians, or a higher variance floor.</source>
        <translation>正在坍缩的高斯分量：{which}。它们的样本在某个方向上几乎没有散布，所以该方向的方差保持为全部样本方差的 {share}。请减少分量，或提高方差下限。</translation>
    </message>
    <message>
        <source>Gaussians that lost all their rows: {which}. Their weight is 0, and they no longer move. Try another start, or fewer Gaussians.</source>
        <translation>失去全部样本的高斯分量：{which}。它们的权重为 0，不再移动。请换一组初始值，或减少分量。</translation>
    </message>
    <message>
        <source>The covariances would hold {numbers:,} numbers, and the limit is {most:,}.</source>
        <translation>协方差将包含 {numbers:,} 个数，上限是 {most:,}。</translation>
    </message>
    <message>
        <source>Choose a diagonal covariance or fewer Gaussians, or reduce the features by PCA.</source>
        <translation>请选择对角协方差或减少分量，或用 PCA 降维。</translation>
    </message>
    <message>
        <source>Choose fewer Gaussians or fewer features.</source>
        <translation>请减少分量或特征。</translation>
    </message>
    <message>
        <source>{rows} and {count:,} more</source>
        <translation>{rows} 及另外 {count:,} 行</translation>
    </message>
    <message>
        <source>{cluster}, that of the nearest row, as a new point has no place in the tree</source>
        <translation>{cluster}，即最近样本所在的簇，因为新的点不在树中</translation>
    </message>
    <message>
        <source>nearest row</source>
        <translation>最近的样本</translation>
    </message>
    <message>
        <source>{row}, at a distance of {distance}</source>
        <translation>第 {row} 行，距离为 {distance}</translation>
    </message>
    <message>
        <source>Distances between the rows</source>
        <translation>样本之间的距离</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>How the gradient becomes a step. Momentum keeps 0.9 of the last step. Adagrad and RMSProp divide each weight&apos;s step by the size of its past gradients. Adam does both.</source>
        <translation>由梯度得到更新量的方式。动量法保留上一步的 0.9 倍。Adagrad 和 RMSProp 把每个权重的更新量除以其历史梯度的大小。Adam 兼用两者。</translation>
    </message>
    <message>
        <source>Plain descent</source>
        <translation>普通梯度下降</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>the largest z is {value}</source>
        <translation>最大的 z 为 {value}</translation>
    </message>
    <message>
        <source>Weights of the outputs</source>
        <translation>输出层的权重</translation>
    </message>
    <message>
        <source>Weights of hidden layer {number}</source>
        <translation>第 {number} 隐层的权重</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>各层单元数</translation>
    </message>
    <message>
        <source>Weights and biases</source>
        <translation>权重和偏置</translation>
    </message>
    <message>
        <source>(x − mean)/{spread} in the steps. Listed weights are for x itself.</source>
        <translation>各步使用（x − 均值）/{spread}。列出的权重直接作用于 x。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>(x − mean)/{spread} = {point}</source>
        <translation>（x − 均值）/{spread} = {point}</translation>
    </message>
    <message>
        <source>Too few different rows, so one Gaussian for each row: {classes}.</source>
        <translation>不同的样本太少，所以每个样本一个高斯分量：{classes}。</translation>
    </message>
    <message>
        <source>EM was stopped after {epochs} epochs, still climbing, for {classes}.</source>
        <translation>对于 {classes}，EM 在 {epochs} 轮后停止，此时似然仍在上升。</translation>
    </message>
    <message>
        <source>Weights and means</source>
        <translation>权重与均值</translation>
    </message>
    <message>
        <source>Minimise the mean of −ln P(own class|x)</source>
        <translation>最小化 −ln P（所属类别|x）的均值</translation>
    </message>
    <message>
        <source>Minimise ½‖W‖² + C·Σ −ln P(own class|x)</source>
        <translation>最小化 ½‖W‖² + C·Σ −ln P（所属类别|x）</translation>
    </message>
    <message>
        <source>J = ½‖W‖² + C·Σ cross-entropy</source>
        <translation>J = ½‖W‖² + C·Σ 交叉熵</translation>
    </message>
    <message>
        <source>There is no optimum: a line separates some of the classes, so J keeps falling as W grows. Give C a value to get one.</source>
        <translation>不存在最优解：有些类别能被直线完全分开，J 随 W 增大而不断下降。给 C 设一个值即可得到最优解。</translation>
    </message>
    <message>
        <source>and likewise for the other classes</source>
        <translation>其他各类同理</translation>
    </message>
    <message>
        <source>cut at {height}</source>
        <translation>在 {height} 处切开</translation>
    </message>
    <message>
        <source>this merge</source>
        <translation>本次合并</translation>
    </message>
    <message>
        <source>distance, standardised</source>
        <translation>距离（标准化后）</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Weights on standardised features</source>
        <translation>作用于标准化特征的权重</translation>
    </message>
    <message>
        <source>{weights}; widths compare within a layer</source>
        <translation>{weights}；线宽仅在同一层内可比</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>hidden units&apos; lines</source>
        <translation>隐单元的分界线</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入层</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐层</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>{layer}: {count}</source>
        <translation>{layer}：{count}</translation>
    </message>
    <message>
        <source>{layer}: {shown} of {count} shown</source>
        <translation>{layer}：{count}（显示 {shown} 个）</translation>
    </message>
    <message>
        <source>silhouette of {count:,} sampled rows</source>
        <translation>轮廓系数（抽样 {count:,} 行）</translation>
    </message>
    <message>
        <source>on the test rows</source>
        <translation>在测试集上</translation>
    </message>
    <message>
        <source>cluster sizes</source>
        <translation>各簇样本数</translation>
    </message>
    <message>
        <source>Classes by clusters, on the test rows</source>
        <translation>测试集上类别与簇的交叉表</translation>
    </message>
    <message>
        <source>Classes by clusters</source>
        <translation>类别与簇的交叉表</translation>
    </message>
    <message>
        <source>matched to</source>
        <translation>匹配的类别</translation>
    </message>
    <message>
        <source>Python cannot read the program: {text}.</source>
        <translation>Python 无法解析该程序：{text}。</translation>
    </message>
    <message>
        <source>The program stopped with {text}.</source>
        <translation>程序因 {text} 而停止。</translation>
    </message>
    <message>
        <source>The program called exit before train had ended.</source>
        <translation>程序在 train 结束之前调用了 exit。</translation>
    </message>
    <message>
        <source>The program waited for input, and there is none. Use the rows that train is given.</source>
        <translation>程序在等待输入，但这里没有输入。请使用传给 train 的各行数据。</translation>
    </message>
    <message>
        <source>The program was still running after {seconds:.3g} s. Look for a loop that never ends.</source>
        <translation>程序在 {seconds:.3g} 秒后仍在运行。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>The program asked for too much memory. Look for a list or an array that keeps growing.</source>
        <translation>程序申请的内存过多。请检查是否有不断增长的列表或数组。</translation>
    </message>
    <message>
        <source>The program crashed, and took Python with it.</source>
        <translation>程序崩溃，Python 也随之退出。</translation>
    </message>
    <message>
        <source>The file has no function train(x, y). Define it, outside any other block.</source>
        <translation>文件中没有函数 train(x, y)。请在其他代码块之外定义它。</translation>
    </message>
    <message>
        <source>train cannot be called as train(x, y). Give any other argument a default value.</source>
        <translation>无法以 train(x, y) 的形式调用 train。请给其他参数设置默认值。</translation>
    </message>
    <message>
        <source>train gave no result. Yield one after each update, or return the last.</source>
        <translation>train 没有给出结果。请在每次更新后 yield 一个结果，或 return 最后的结果。</translation>
    </message>
    <message>
        <source>train gave {text}, where numbers were expected.</source>
        <translation>train 给出了 {text}，而这里应当是数值。</translation>
    </message>
    <message>
        <source>This result has not as many numbers as the first one.</source>
        <translation>这个结果的数值个数与第一个不同。</translation>
    </message>
    <message>
        <source>The program gave over {most:,} numbers. Look for a loop that never ends.</source>
        <translation>程序给出了超过 {most:,} 个数值。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>The function that train returned must give one label for each row of x.</source>
        <translation>train 返回的函数必须为 x 的每一行给出一个标签。</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>Line {line} of {file}: {problem}</source>
        <translation>{file} 第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>Some numbers were left out in printing, and stand as “...”. Print each row by itself.</source>
        <translation>打印时有些数值被省略成了“...”。请逐行打印。</translation>
    </message>
    <message>
        <source>Line {line} was left out: it has not as many numbers as the others.</source>
        <translation>已略去第 {line} 行：其数值个数与其他行不同。</translation>
    </message>
    <message>
        <source>{name} is over {count:,} characters. Shorten it.</source>
        <translation>{name} 超过了 {count:,} 个字符。请缩短。</translation>
    </message>
    <message>
        <source>[[questions]] tables</source>
        <translation>[[questions]] 表</translation>
    </message>
    <message>
        <source>A lesson can have at most {count} questions.</source>
        <translation>一个示例最多可有 {count} 道题。</translation>
    </message>
    <message>
        <source>It is not text, an array or a workbook. Save the answer as CSV.</source>
        <translation>它不是文本、数组或工作簿。请将答案保存为 CSV。</translation>
    </message>
    <message>
        <source>It has over {limit:,} numbers. Give the first updates, or only the last.</source>
        <translation>其中的数值超过 {limit:,} 个。请只给出前面若干次更新，或最后一次。</translation>
    </message>
    <message>
        <source>Train to the end first, so that there is a run to compare with.</source>
        <translation>请先训练到结束，才有可供比较的运行。</translation>
    </message>
    <message>
        <source>{reason} Your program should say so too.</source>
        <translation>{reason}你的程序也应指出这一点。</translation>
    </message>
    <message>
        <source>You give an answer, but this problem has none.</source>
        <translation>你给出了答案，但此问题无解。</translation>
    </message>
    <message>
        <source>This method is checked by its labels. Give one for each of the {rows:,} rows that are scored, in one column.</source>
        <translation>此方法按标签检查。请为参与评分的 {rows:,} 行各给出一个标签，排成一列。</translation>
    </message>
    <message>
        <source>Give {count} centres of {width} numbers each, a centre to a row or all in one row.</source>
        <translation>请给出 {count} 个中心，每个 {width} 个数；每行一个中心，或全部写在一行。</translation>
    </message>
    <message>
        <source>Give {count} rows of {width} numbers, one for each line: a weight for each feature, and the bias. Or give a label for each of the {rows:,} rows that are scored.</source>
        <translation>请给出 {count} 行，每行 {width} 个数，对应一条直线：每个特征一个权值，再加偏置。也可以为参与评分的 {rows:,} 行各给出一个标签。</translation>
    </message>
    <message>
        <source>Give rows of {width} numbers: a weight for each feature, and the bias.</source>
        <translation>请每行给出 {width} 个数：每个特征一个权值，再加偏置。</translation>
    </message>
    <message>
        <source>At update {update:,} a tie that is exact by hand fell the other way in your floating-point numbers. Your run was followed from there.</source>
        <translation>第 {update:,} 次更新处，手算恰好相等的情形在你的浮点运算中偏向了另一边。此后按你的运行继续检查。</translation>
    </message>
    <message>
        <source>Your rows were read as one for each epoch, so a difference may come later in that epoch.</source>
        <translation>你的数据按每轮一行读取，所以差异可能出现在该轮稍后。</translation>
    </message>
    <message>
        <source>All {count:,} of your labels agree with ours.</source>
        <translation>你的 {count:,} 个标签全部与我们的一致。</translation>
    </message>
    <message>
        <source>Your labels differ from ours in {some:,} of {count:,} rows.</source>
        <translation>{count:,} 行中有 {some:,} 行的标签与我们的不同。</translation>
    </message>
    <message>
        <source>Your labels are not the classes. Use their names ({names}), or number them from 0 or from 1.</source>
        <translation>你的标签与类别不符。请使用类名（{names}），或从 0 或 1 开始编号。</translation>
    </message>
    <message>
        <source>Your labels were read as {pairs}.</source>
        <translation>你的标签按 {pairs} 读取。</translation>
    </message>
    <message>
        <source>Every label is the opposite of ours. Swap the two classes.</source>
        <translation>每个标签都与我们的相反。请对调两类。</translation>
    </message>
    <message>
        <source>This run has chance in it and never settles, so its last row could be any. Give a row for each update.</source>
        <translation>此运行带有随机性且不会收敛，最后一行可能是任何值。请每次更新给出一行。</translation>
    </message>
    <message>
        <source>Your weights are {times} times ours, which is the same line.</source>
        <translation>你的权值是我们的 {times} 倍，是同一条直线。</translation>
    </message>
    <message>
        <source>You stop at another tolerance, on all but the same line.</source>
        <translation>你停止时的容差不同，直线几乎相同。</translation>
    </message>
    <message>
        <source>Your random numbers are not ours, so only the end was checked. A row for each update shows more.</source>
        <translation>你的随机数与我们的不同，所以只检查了最终结果。每次更新给出一行，可以查得更细。</translation>
    </message>
    <message>
        <source>Your pocket holds other weights of our run, with the same score.</source>
        <translation>你的口袋中是我们运行中的另一组权值，得分相同。</translation>
    </message>
    <message>
        <source>A row for each update would show where your run leaves ours.</source>
        <translation>每次更新给出一行，就能看出你的运行从哪里开始不同。</translation>
    </message>
    <message>
        <source>You stop after {updates}, before the run has ended. Check your loop&apos;s limit and its test for stopping.</source>
        <translation>你在 {updates}后就停止了，而运行尚未结束。请检查循环的上限和停止条件。</translation>
    </message>
    <message>
        <source>You return the last weights, and not the best. Keep a copy of the best, and return that.</source>
        <translation>你返回的是最后的权值，而不是最好的。请保存最好权值的副本，并返回它。</translation>
    </message>
    <message>
        <source>You score the weights from before an update, and keep those from after it. Score the new ones.</source>
        <translation>你评估的是更新前的权值，保存的却是更新后的。请评估新的权值。</translation>
    </message>
    <message>
        <source>Your run passed through better weights than it kept. Score the weights after every update.</source>
        <translation>你的运行经过了比所保留的更好的权值。请在每次更新后评估权值。</translation>
    </message>
    <message>
        <source>Your numbers were read in the data&apos;s own units.</source>
        <translation>你的数值按数据的原始单位读取。</translation>
    </message>
    <message>
        <source>The bias was read from before the weights.</source>
        <translation>偏置按位于权值之前读取。</translation>
    </message>
    <message>
        <source>There is no bias among your numbers, so it was read as 0.</source>
        <translation>你的数值中没有偏置，所以按 0 读取。</translation>
    </message>
    <message>
        <source>Columns {first} to {last} were compared.</source>
        <translation>比较的是第 {first} 至 {last} 列。</translation>
    </message>
    <message>
        <source>You train on the features as they stand. Standardise them first, as this experiment does.</source>
        <translation>你直接用原始特征训练。请像本实验一样先做标准化。</translation>
    </message>
    <message>
        <source>Your weights have the opposite sign. Give y = +1 to {name} and −1 to the other class, and check the sign in your formula.</source>
        <translation>你的权值符号相反。请令 {name} 的 y = +1，另一类为 −1，并检查公式中的符号。</translation>
    </message>
    <message>
        <source>You use the labels 0 and 1 where the rule needs −1 and +1. Convert them with y = 2·label − 1.</source>
        <translation>规则需要 −1 和 +1，而你用了标签 0 和 1。请用 y = 2·标签 − 1 转换。</translation>
    </message>
    <message>
        <source>Your bias never changes. Update b with w, as the weight of a feature that is always 1.</source>
        <translation>你的偏置从不改变。请把 b 看作恒为 1 的特征的权值，与 w 一起更新。</translation>
    </message>
    <message>
        <source>Your w is right, but it is only a direction. Work out the bias too, and give it with w.</source>
        <translation>你的 w 是对的，但它只是方向。请再求出偏置，与 w 一起给出。</translation>
    </message>
    <message>
        <source>Your line goes through the origin. Add a column of ones to X, whose weight is the bias.</source>
        <translation>你的直线过原点。请给 X 加一列 1，它的权值就是偏置。</translation>
    </message>
    <message>
        <source>Your bias has the opposite sign. Here g = w·x + b, so b is minus the threshold.</source>
        <translation>你的偏置符号相反。这里 g = w·x + b，所以 b 是阈值的相反数。</translation>
    </message>
    <message>
        <source>Your update goes the wrong way. Add it where you subtract it, or subtract it where you add it.</source>
        <translation>你的更新方向反了。请把减改为加，或把加改为减。</translation>
    </message>
    <message>
        <source>You divide the update by the number of rows. This rule takes their sum.</source>
        <translation>你把更新量除以了行数。此规则取的是总和。</translation>
    </message>
    <message>
        <source>You add up the gradient over the rows. With no penalty this rule takes its mean.</source>
        <translation>你把各行的梯度相加了。没有惩罚项时，此规则取其平均。</translation>
    </message>
    <message>
        <source>Your bias moves without the rate. Multiply its change by η too.</source>
        <translation>你更新偏置时没有乘学习率。偏置的改变量也要乘以 η。</translation>
    </message>
    <message>
        <source>You pass over a row that lies exactly on the line. Test y·g ≤ 0, not y·g &lt; 0.</source>
        <translation>你跳过了恰好落在直线上的行。请判断 y·g ≤ 0，而不是 y·g &lt; 0。</translation>
    </message>
    <message>
        <source>Your weights never leave 0, where every g is 0. If you test y·g &lt; 0, make it y·g ≤ 0.</source>
        <translation>你的权值始终为 0，此时每个 g 都是 0。如果你判断的是 y·g &lt; 0，请改为 y·g ≤ 0。</translation>
    </message>
    <message>
        <source>You give a row with g = 0 to one class, and compare that with its label. Here it is a mistake in either class: test y·g ≤ 0.</source>
        <translation>你把 g = 0 的行判给某一类，再与标签比较。这里无论哪一类，g = 0 都算错分：请判断 y·g ≤ 0。</translation>
    </message>
    <message>
        <source>Here a row with g = 0 counts as the second class. Correct it only if it is of the first.</source>
        <translation>这里 g = 0 的行算作第二类。只有它属于第一类时才修正。</translation>
    </message>
    <message>
        <source>You update a bias, but this line goes through the origin. Keep b at 0.</source>
        <translation>你更新了偏置，但这条直线过原点。请让 b 保持为 0。</translation>
    </message>
    <message>
        <source>You go back to the first row after each update. Carry on with the next row instead.</source>
        <translation>你每次更新后都回到第一行。请接着处理下一行。</translation>
    </message>
    <message>
        <source>You update only when the loss has failed to improve. Update at every mistake, then score the new weights for the pocket.</source>
        <translation>你只在损失没有改善时才更新。应在每次出错时更新，再为口袋评估新的权值。</translation>
    </message>
    <message>
        <source>You build Sw from covariance matrices. Add up (x − m)(x − m)ᵀ over the rows, and do not divide by their number.</source>
        <translation>你用协方差矩阵构造了 Sw。请对各行的 (x − m)(x − m)ᵀ 求和，不要除以行数。</translation>
    </message>
    <message>
        <source>Your threshold takes N as 100. Count the training rows: there are {count:,}.</source>
        <translation>你的阈值把 N 当作 100。请数一数训练行：共 {count:,} 行。</translation>
    </message>
    <message>
        <source>You take the first rows as one class and the rest as the other. Choose each class&apos;s rows by their labels.</source>
        <translation>你把前面的行当作一类，其余当作另一类。请按标签选取各类的行。</translation>
    </message>
    <message>
        <source>Sw is singular, and its pseudo-inverse drops the very direction in which the classes differ. Add a small multiple of I to Sw instead.</source>
        <translation>Sw 奇异，其伪逆恰好丢掉了两类有差别的方向。请改为给 Sw 加上 I 的一个很小的倍数。</translation>
    </message>
    <message>
        <source>Your w is m₁ − m₂. Multiply it by the inverse of Sw.</source>
        <translation>你的 w 是 m₁ − m₂。还要乘以 Sw 的逆。</translation>
    </message>
    <message>
        <source>Your rate is {theirs}, which is the automatic one rounded.</source>
        <translation>你的学习率是 {theirs}，即自动学习率的舍入值。</translation>
    </message>
    <message>
        <source>Your rate is {theirs}, above the stable limit of {limit} for these rows. Use {ours}.</source>
        <translation>你的学习率是 {theirs}，超过了这些行的稳定上限 {limit}。请用 {ours}。</translation>
    </message>
    <message>
        <source>Your rate comes to {theirs}. Use {ours}, and look for a stray factor.</source>
        <translation>你的学习率相当于 {theirs}。请用 {ours}，并检查是否多了一个系数。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Your answer is ours with “{setting}” set to {theirs}. This experiment has {ours}: change your program to match.</source>
        <translation>把“{setting}”设为 {theirs} 时，我们的结果与你的相同。本实验用的是 {ours}，请相应修改程序。</translation>
    </message>
    <message>
        <source>You visit the rows in another order. Take them as they stand, from the first to the last.</source>
        <translation>你访问各行的顺序不同。请按原顺序，从第一行到最后一行。</translation>
    </message>
    <message>
        <source>Your updates follow the rule, but from another start. Start from ({start}).</source>
        <translation>你的更新符合规则，但起点不同。请从 ({start}) 开始。</translation>
    </message>
    <message>
        <source>You go on raising the margins after the line separates the classes, as some books do.</source>
        <translation>直线分开两类后你仍继续增大余量，有些教材也是这样。</translation>
    </message>
    <message>
        <source>A g that is 0 by hand is not quite 0 in your floating-point numbers. Your run is right for them.</source>
        <translation>手算为 0 的 g 在你的浮点运算中不恰好为 0。按这些浮点数，你的运行是对的。</translation>
    </message>
    <message>
        <source>Your last row is our result all the same.</source>
        <translation>不过，你的最后一行与我们的结果相同。</translation>
    </message>
    <message>
        <source>Your rows skip some updates, so a difference may come later than is said.</source>
        <translation>你的数据跳过了一些更新，所以差异可能比所说的更晚出现。</translation>
    </message>
    <message>
        <source>Your random numbers are not ours, so each update was checked to be one that the rule allows.</source>
        <translation>你的随机数与我们的不同，所以检查的是每次更新是否为规则所允许。</translation>
    </message>
    <message>
        <source>Your start is not ours, so your first row was taken on trust.</source>
        <translation>你的起点与我们的不同，所以第一行未经检查。</translation>
    </message>
    <message>
        <source>To have the pocket checked too, give its weights as a last row.</source>
        <translation>若还要检查口袋，请把它的权值作为最后一行给出。</translation>
    </message>
    <message>
        <source>No known cause: none of the usual slips gives your numbers.</source>
        <translation>原因不明：常见的失误都得不出你的数值。</translation>
    </message>
    <message>
        <source>Your program was cut short. Mend that, and check it again.</source>
        <translation>你的程序中途停止了。请修正后再检查。</translation>
    </message>
    <message>
        <source>Your run agrees with ours, through {updates}.</source>
        <translation>你的运行与我们的一致，共 {updates}。</translation>
    </message>
    <message>
        <source>Your result agrees with ours.</source>
        <translation>你的结果与我们的一致。</translation>
    </message>
    <message>
        <source>Every update is right, but your result is not.</source>
        <translation>每次更新都正确，但结果不对。</translation>
    </message>
    <message>
        <source>Your result differs from ours.</source>
        <translation>你的结果与我们的不同。</translation>
    </message>
    <message>
        <source>Your run first differs at update {update:,}.</source>
        <translation>你的运行从第 {update:,} 次更新起不同。</translation>
    </message>
    <message>
        <source>Your run is right as far as it goes, but update {update:,} is missing.</source>
        <translation>你的运行到目前为止都正确，但缺少第 {update:,} 次更新。</translation>
    </message>
    <message>
        <source>Your run is right up to update {update:,}, but does not stop there.</source>
        <translation>你的运行到第 {update:,} 次更新都正确，但没有在那里停止。</translation>
    </message>
    <message>
        <source>Stop where ours does. {reason}</source>
        <translation>请在我们停止的地方停止。{reason}</translation>
    </message>
    <message>
        <source>Your numbers agree with ours, but your program did not finish.</source>
        <translation>你的数值与我们的一致，但程序没有运行完。</translation>
    </message>
    <message>
        <source>The formula {formula} cannot be drawn. Check its commands and braces.</source>
        <translation>无法绘制公式 {formula}。请检查其中的命令和花括号。</translation>
    </message>
    <message>
        <source>The formula {formula} is too large. Split it up.</source>
        <translation>公式 {formula} 太大。请将它拆开。</translation>
    </message>
    <message>
        <source>The formula {formula} has letters that its font lacks. Put words outside it.</source>
        <translation>公式 {formula} 含有公式字体中没有的字。请把文字写在公式之外。</translation>
    </message>
    <message>
        <source>Only the first {count} formulas are drawn.</source>
        <translation>只绘制前 {count} 个公式。</translation>
    </message>
    <message>
        <source>your label differs</source>
        <translation>你的标签不同</translation>
    </message>
    <message>
        <source>Your numbers are too large to draw, or are not numbers.</source>
        <translation>你的数值太大而无法绘制，或者不是数。</translation>
    </message>
    <message>
        <source>Your line is off screen.</source>
        <translation>你的直线在视图之外。</translation>
    </message>
    <message>
        <source>Your w is 0, so you have no line.</source>
        <translation>你的 w 为 0，所以没有直线。</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>你的直线</translation>
    </message>
    <message>
        <source>your centres</source>
        <translation>你的中心</translation>
    </message>
    <message>
        <source>Some of your centres are off screen.</source>
        <translation>你的部分中心在视图之外。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>转到第一处不同</translation>
    </message>
    <message>
        <source>YOUR CODE</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Saving {name} checks it again.</source>
        <translation>保存 {name} 后会重新检查。</translation>
    </message>
    <message>
        <source>differing rows</source>
        <translation>不同的样本</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>ours {ours}, yours {yours}</source>
        <translation>参考为 {ours}，你的为 {yours}</translation>
    </message>
    <message>
        <source>Your numbers begin at update {update:,}.</source>
        <translation>你的数值从第 {update:,} 次更新开始。</translation>
    </message>
    <message>
        <source>Yours ended at update {update:,}, and stays as it was then.</source>
        <translation>你的运行在第 {update:,} 次更新时结束，此后保持不变。</translation>
    </message>
    <message>
        <source>Ours ends here. Rows still to come in yours: {count:,}. Step on to see the last.</source>
        <translation>参考运行到此结束，而你的还有 {count:,} 行。再前进一步可看到最后一行。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Q{number}</source>
        <translation>题 {number}</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>检查已停止。</translation>
    </message>
    <message>
        <source>That was not added: there is room for {count:,} characters.</source>
        <translation>未能添加：最多只能容纳 {count:,} 个字符。</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
</TS>
